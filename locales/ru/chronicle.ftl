## The dossier: a character's sheet as a picture.

dossier-heading = ЛИЧНОЕ ДЕЛО № { $number }
dossier-computer = Играет компьютер
dossier-name = Имя
dossier-side = Сторона
dossier-notes = Особые отметки
dossier-value = { $value }
dossier-commander = командир
dossier-turncoat = { $gender ->
    [female] перешла
   *[male] перешёл
} на эту сторону в плену
dossier-stamp = { $fate ->
    [mad] { $gender ->
        [female] СОШЛА
       *[male] СОШЁЛ
    } С УМА
    [outcast] ИЗГОЙ
   *[dead] { $gender ->
        [female] ПОГИБЛА
       *[male] ПОГИБ
    }
}
dossier-survived = { $gender ->
    [female] ВЫЖИЛА
   *[male] ВЫЖИЛ
}

## The book: its cover and its last page.

book-title = { $war } — хроника
book-kind = Чаша сия · хроника
book-contents = Оглавление
book-rolls = Показывать броски и числа
book-not-begun = Игра ещё не началась.
book-running = Игра идёт. Здесь только то, что известно всем.
book-running-side = Игра идёт. Здесь могут быть тайны { GEN($side) }: не пересылай этот файл чужим.
book-cancelled = Игра прервана. Хроника обрывается там же, где и она.
book-finished = Все тайны открыты, все судьбы известны.
book-dice = Кости
book-dice-hash = Все броски следуют из одного зерна. Его отпечаток SHA-256 объявлен в начале игры:
book-dice-seed = Само зерно:
book-dice-check = Каждый бросок можно проверить по записи игры, которая пришла вместе с хроникой:
book-dice-command = chasha verify запись.json

## The families of a later generation.

book-families = Семьи
book-families-won = победа: { $side }
book-families-drawn = без победителя
book-families-this-war = эта война
book-families-key = Строка — семья, столбец — война, цвет — сторона. Кто пришёл без родни, начинает свою линию.
book-families-mark = { $mark ->
    [survived] жизнь
    [dead] смерть
    [mad] безумие
    [outcast] участь изгоя
    [in-play] судьба не решена
   *[withheld] имя не названо
}
book-keepsake = Памятная вещь:

## The cast and the three parts.

book-cast = Действующие лица
book-computer = Играет компьютер
book-by-computer = Пишет компьютер
book-close-ones = Близкие люди
book-peace = Конец войны
book-last-words = Последние слова
book-part-unfinished = Эта часть не дописана.
book-secret = { $open ->
    [yes] Было тайной
   *[no] Пока тайна
} · { $side }
book-secret-shared = { $open ->
    [yes] Знали только воюющие
   *[no] Знают только воюющие
}

## The secrets: each sentence stands after a character's name.

book-secrets = Открытые тайны
book-secrets-lead = Чего стороны не знали друг о друге накануне боя.
book-planned = { $gender ->
    [female] Составила
   *[male] Составил
} план боя.
book-deputy = { $gender ->
    [female] Назначена
   *[male] Назначен
} заместителем.
book-succeeded = { $gender ->
    [female] Приняла
   *[male] Принял
} командование.
book-fled = { $escaped ->
    [yes] { $flight ->
        [bribe] { $gender ->
            [female] Откупилась
           *[male] Откупился
        } от передовой.
        [defect] { $gender ->
            [female] Ушла
           *[male] Ушёл
        } к врагу.
       *[luck] { $gender ->
            [female] Бежала
           *[male] Бежал
        } в тыл.
    }
   *[no] { $flight ->
        [defect] { $gender ->
            [female] Попалась
           *[male] Попался
        } на пути к врагу.
       *[luck] { $gender ->
            [female] Попалась
           *[male] Попался
        } на пути в тыл.
    }
}
book-sent-to-camp = { $gender ->
    [female] Отправлена
   *[male] Отправлен
} в лагерь.
book-sent-to-penal = { $gender ->
    [female] Отправлена
   *[male] Отправлен
} в штрафбат.
book-was-shot = { $gender ->
    [female] Расстреляна
   *[male] Расстрелян
}.
book-shot = { $gender ->
    [female] Привела
   *[male] Привёл
} приговор в исполнение.
book-would-not-shoot = { $gender ->
    [female] Отказалась
   *[male] Отказался
} расстреливать.
book-fights = { $gender ->
    [female] Решила
   *[male] Решил
} воевать { $stance ->
    [heroic] героически
   *[careful] осторожно
}.

## The charts.

book-victory = Победа
book-score-start = Начало
book-score-bonds = Облигации
book-score-hidden = пока тайна
book-winner = Войну { GENDER($side) ->
    [female] выиграла
    [neuter] выиграло
    [many] выиграли
   *[male] выиграл
} { $side }.
book-draw = Войну не выиграл никто.
book-number = { $value }
book-course = { $from } → { $to }

## Who did what to whom: each deed stands before a list of names.

book-deeds = Кто кому что сделал
book-deeds-key = Слева — близость, помощь и работа. Справа — причинённое зло; жирная линия — отнятая жизнь.
book-deed = { $deed ->
    [befriended] Дружба
    [loved] Любовь
    [rivalled] Соперничество
    [gave] { $gender ->
        [female] Поделилась
       *[male] Поделился
    }
    [helped] { $gender ->
        [female] Помогла
       *[male] Помог
    }
    [rescued] { $gender ->
        [female] Спасла
       *[male] Спас
    }
    [would_not_shoot] { $gender ->
        [female] Не стала стрелять в
       *[male] Не стал стрелять в
    }
    [exchanged] { $gender ->
        [female] Отпустила по обмену
       *[male] Отпустил по обмену
    }
    [released] { $gender ->
        [female] Отпустила из плена
       *[male] Отпустил из плена
    }
    [served] { $gender ->
        [female] Работала на
       *[male] Работал на
    }
    [broke] { $gender ->
        [female] Порвала
       *[male] Порвал
    }
    [trampled] { $gender ->
        [female] Нажилась на
       *[male] Нажился на
    }
    [forsook] { $gender ->
        [female] Оставила под огнём
       *[male] Оставил под огнём
    }
    [sentenced] { $gender ->
        [female] Осудила
       *[male] Осудил
    }
    [interned] { $gender ->
        [female] Отправила в лагерь
       *[male] Отправил в лагерь
    }
    [pressed] { $gender ->
        [female] Склоняла к измене
       *[male] Склонял к измене
    }
    [wounded] { $gender ->
        [female] Ранила
       *[male] Ранил
    }
    [killed] { $gender ->
        [female] Убила в бою
       *[male] Убил в бою
    }
    [shot] { $gender ->
        [female] Расстреляла
       *[male] Расстрелял
    }
    [executed] { $gender ->
        [female] Казнила
       *[male] Казнил
    }
   *[murdered] { $gender ->
        [female] Убила после войны
       *[male] Убил после войны
    }
}
# Each of those to whom it was done.
book-deed-name = { $deed ->
    [befriended] { book-deed-with }
    [loved] { book-deed-with }
    [rivalled] { book-deed-with }
    [gave] { book-deed-with }
    [broke] { book-deed-with }
    [helped] { DAT($name) }
    [trampled] { PRE($name) }
   *[other] { ACC($name) }
}
book-deed-with = { $first ->
    [yes] { WITH($name) }
   *[no] { INS($name) }
}

## The fates and the memorial.

book-fates = Судьбы
book-fates-key = Графики идут от первого броска до последнего. Полоса — война, пунктир — черта, на которой выбывают из игры.
book-survived = { $gender ->
    [female] выжила
   *[male] выжил
}
book-in-play = { $gender ->
    [female] жива
   *[male] жив
}
book-memorial = Память
book-nobody-died = Никто из них не погиб.
book-lost = Живы, но не вернулись
