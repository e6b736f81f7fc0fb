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
