# Lengths of time, quiet hours and zones as people type them.

## What a host may type: lower case, with е for ё, and no spaces or hyphens within a word

units-week = нед неделя неделю недели недель
units-day = д дн день дня дней сут сутки суток
units-hour = ч час часа часов часик часика
units-minute = м мин минута минуту минуты минут минутки минуток
units-second = с сек секунда секунду секунды секунд
# Those that mean one of themselves without a number.
units-alone = неделя неделю день сутки час часик минута минуту
# Written together with a unit.
words-half = пол
words-and-a-half = половиной половина
words-between = и с за по на
# A number, then its names.
words-numbers =
    0.25 четверть
    0.5 пол
    1 один одна одну одни
    1.5 полтора полторы
    2 два две двое пара пару
    3 три трое
    4 четыре четверо
    5 пять пятеро
    6 шесть шестеро
    7 семь семеро
    8 восемь
    9 девять
    10 десять
    11 одиннадцать
    12 двенадцать
    13 тринадцать
    14 четырнадцать
    15 пятнадцать
    16 шестнадцать
    17 семнадцать
    18 восемнадцать
    19 девятнадцать
    20 двадцать
    30 тридцать
    40 сорок
    50 пятьдесят
    60 шестьдесят
    90 девяносто
paces-days = дни подням days
paces-evening = вечер завечер evening
paces-none = нет безсроков none

hours-before-noon = утра
hours-after-noon = дня вечера
hours-of-night = ночи
hours-midnight = полночь полуночи
hours-noon = полдень полудня

zones-filler = по к от г город время времени пояс часовой ч час часа часов
zones-from-greenwich = utc gmt гринвич гринвича гринвичу ютс
zones-from-moscow = мск москве москвы московскому московского
zones-ambiguous = россия сибирь сша европа местное
# A zone, then its names.
zones-named =
    UTC гринвич гринвичу ютс
    Europe/Kaliningrad калининград калининграду калининградское
    Europe/Moscow мск москва москве московское московскому санктпетербург петербург спб питер питеру
    Europe/Moscow казань нижнийновгород новгород великийновгород ростов ростовнадону воронеж краснодар сочи
    Europe/Moscow ярославль тула тверь рязань пенза липецк курск белгород брянск орел смоленск калуга владимир
    Europe/Moscow иваново кострома вологда псков мурманск архангельск петрозаводск сыктывкар чебоксары
    Europe/Moscow йошкарола саранск тамбов ставрополь махачкала грозный владикавказ нальчик
    Europe/Kirov киров
    Europe/Volgograd волгоград
    Europe/Samara самара самаре самарское тольятти ижевск
    Europe/Saratov саратов
    Europe/Ulyanovsk ульяновск
    Europe/Astrakhan астрахань
    Asia/Yekaterinburg екатеринбург екатеринбургу екб екат урал уральское челябинск уфа пермь тюмень оренбург
    Asia/Yekaterinburg курган сургут магнитогорск хантымансийск
    Asia/Omsk омск омску омское
    Asia/Novosibirsk новосибирск новосибирску новосибирское новосиб нск
    Asia/Barnaul барнаул
    Asia/Tomsk томск
    Asia/Novokuznetsk новокузнецк кемерово
    Asia/Krasnoyarsk красноярск красноярску красноярское норильск абакан кызыл
    Asia/Irkutsk иркутск иркутску иркутское уланудэ братск
    Asia/Chita чита
    Asia/Yakutsk якутск якутску якутское благовещенск
    Asia/Vladivostok владивосток владивостоку владивостокское хабаровск
    Asia/Magadan магадан магадану магаданское
    Asia/Sakhalin сахалин южносахалинск
    Asia/Kamchatka камчатка камчатское петропавловсккамчатский
    Asia/Anadyr анадырь чукотка
    Europe/Minsk минск минску беларусь
    Europe/Kyiv киев киеву київ харьков одесса львов украина
    Europe/Chisinau кишинев молдова
    Europe/Riga рига латвия
    Europe/Vilnius вильнюс литва
    Europe/Tallinn таллин таллинн эстония
    Asia/Tbilisi тбилиси батуми грузия
    Asia/Yerevan ереван армения
    Asia/Baku баку азербайджан
    Asia/Almaty алматы алмаата астана казахстан
    Asia/Tashkent ташкент узбекистан
    Asia/Bishkek бишкек киргизия кыргызстан
    Asia/Dushanbe душанбе таджикистан
    Asia/Ashgabat ашхабад
    Europe/Helsinki хельсинки финляндия
    Europe/Warsaw варшава польша
    Europe/Prague прага чехия
    Europe/Berlin берлин берлину мюнхен германия
    Europe/Vienna вена
    Europe/Belgrade белград сербия черногория
    Europe/Amsterdam амстердам
    Europe/Paris париж франция
    Europe/Rome рим италия
    Europe/Madrid мадрид барселона
    Europe/Lisbon лиссабон
    Europe/London лондон лондону
    Europe/Istanbul стамбул анталья турция
    Asia/Nicosia кипр лимасол
    Asia/Jerusalem иерусалим тельавив хайфа израиль
    Asia/Dubai дубай
    Asia/Bangkok бангкок пхукет таиланд
    Asia/Makassar бали
    Asia/Shanghai пекин шанхай китай
    Asia/Seoul сеул
    Asia/Tokyo токио япония
    America/New_York ньюйорк
    America/Toronto торонто
    America/Chicago чикаго
    America/Los_Angeles лосанджелес санфранциско
    America/Argentina/Buenos_Aires буэносайрес

## Questions and refusals

ask-pace = Напиши срок для главных решений и срок для остальных, например <code>12ч 3ч</code> или <code>1ч30м 20м</code>. Третьим можно добавить срок для персонажа и постов.
ask-quiet = Напиши, с какого часа до какого длится тишина, например <code>23-9</code>.
ask-zone = Напиши часовой пояс или город, например <code>Омск</code>, <code>МСК+3</code> или <code>UTC+6</code>.
pace-read-apart = Пробел разделяет сроки, поэтому их вышло несколько. Один срок пишется слитно: <code>1ч30м</code>.

rebuff-bad-pace = Нужны сроки с единицами, не больше трёх: например, «12ч 3ч», «1ч30м» или «сутки». Готовые: /pace дни, /pace вечер, /pace нет.
rebuff-pace-out-of-range = Срок может быть от 30 секунд до 7 дней.
rebuff-pace-out-of-order = Второй срок вышел длиннее первого. Сначала идёт срок для главных решений, потом — для остальных: «12ч 3ч».
rebuff-bad-zone = Такого часового пояса бот не знает. Напиши ближайший большой город или сдвиг: МСК+3, UTC+6.
rebuff-ambiguous-zone = Это можно понять по-разному. Напиши только город или только сдвиг — со знаком и точкой отсчёта: Омск, МСК+3, UTC+6.
rebuff-bad-quiet = Нужны два целых часа, например 23-9. Тишина длится от 1 до 16 часов.

# What may stand before a name's form.
typed-cases =
    и р д в т п ип рп дп вп тп пп им род дат вин тв твор пр пред предл падеж падежи
    именительный родительный дательный винительный творительный предложный кто кого кому кем ком
    это есть нет у от для без дать даю дам пишу к ко вижу виню про за горжусь доволен довольна с со думаю говорю о об обо
