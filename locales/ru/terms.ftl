# The game's own words, and words for time and numbers.

stat = { $stat ->
    [wealth] Благополучие
    [health] Здоровье
    [empathy] Эмпатия
   *[sanity] Рассудок
}
stats = Благополучие { $wealth } · Здоровье { $health } · Эмпатия { $empathy } · Рассудок { $sanity }
part = { $part ->
    [before] До войны
    [war] Война
   *[after] После войны
}
hashtag = { $part ->
    [before] #довойны
    [war] #война
   *[after] #послевойны
}
step = { $step ->
    [creation] Персонажи
    [life] Жизненный выбор
    [event] Событие
    [posts] Посты
    [election] Выборы командира
    [plan] План боя
    [orders] Приказ
    [tribunal] Трибунал
    [battle] Бой
    [rear] Тыл
    [prisoners] Пленные
   *[over] Эпилог
}
bond = { $bond ->
    [friendship] дружба
    [love] любовь
   *[rivalry] соперничество
}
climb = Иду по головам!
work = Честно работаю!
help = Помогаю людям!
soldier = Профессиональный солдат!
drink = Пью, чтобы забыть...
care = Забочусь о здоровье!
bonds = Покупаю военные облигации!
last-words = Последние слова
computer = компьютер

heading = <b>{ $text }</b>
named-and = { $names } и { $last }
named-rest = ещё { $count } { $count ->
    [one] { $case ->
       *[nom] человек
        [gen] человека
        [dat] человеку
        [acc] человека
        [ins] человеком
        [pre] человеке
    }
   *[other] { $case ->
       *[nom] { $count ->
            [few] человека
           *[other] человек
        }
        [gen] человек
        [dat] человекам
        [acc] человек
        [ins] людьми
        [pre] людях
    }
}
quoted = «{ $text }»
change = { stat } { $amount }
percent = { $tenth ->
    [0] { $whole }%
   *[other] { $whole },{ $tenth }%
}

## Time

moment = { $clock } { $zone }, { $date }
moment-soon = { $clock } { $zone }
zone-moscow = МСК
date = { $day } { $month ->
    [1] января
    [2] февраля
    [3] марта
    [4] апреля
    [5] мая
    [6] июня
    [7] июля
    [8] августа
    [9] сентября
    [10] октября
    [11] ноября
   *[12] декабря
}
length = { $count } { $unit ->
    [days] { $count ->
        [one] день
        [few] дня
       *[many] дней
    }
    [hours] ч
    [minutes] мин
   *[seconds] с
}
pace = На главные решения — { $long }, на остальные — { $short }{ $apart ->
    [yes] , на персонажа и посты — { $writing }.
   *[no] .
}
pace-none = Играем без сроков.
pace-quiet = С { $from } до { $to } { $zone } часы стоят.

## Buttons that stand everywhere

key-back = ← Назад
key-done = Готово
key-skip = Пропустить
key-keep = Оставить как есть
key-confirm = Подтверждаю
key-cancel = Отмена
key-ticked = ✓ { $label }
key-fatal = ☠ { $label }
key-perilous = { $label } · ☠ { $chance }
