# Lengths of time, quiet hours and zones as people type them.

## What a host may type: lower case, with е for ё, and no spaces within a word

units-day = д дн день дня дней сут сутки суток
units-hour = ч час часа часов
units-minute = м мин минута минуту минуты минут
units-second = с сек секунда секунду секунды секунд
paces-days = дни подням days
paces-evening = вечер завечер evening
paces-none = нет безсроков none

## Questions and refusals

ask-pace = Напиши срок для главных решений и срок для остальных, например <code>12ч 3ч</code> или <code>10мин 2мин</code>. Третьим можно добавить срок для персонажа и постов.
ask-quiet = Напиши, с какого часа до какого длится тишина, например <code>23-9</code>.
ask-zone = Напиши часовой пояс, например <code>Asia/Omsk</code> или <code>UTC+6</code>.

rebuff-bad-pace = Нужны сроки с единицами, например «12ч 3ч» или «10мин 2мин»: от 30 секунд до 7 дней, второй не длиннее первого. Готовые: /pace дни, /pace вечер, /pace нет.
rebuff-bad-zone = Такого часового пояса бот не знает. Напиши, например, Asia/Omsk или UTC+6.
rebuff-bad-quiet = Нужны два целых часа, например 23-9. Тишина длится от 1 до 16 часов.
