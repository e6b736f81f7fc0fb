# What the table sees: openings, sheets, the status, talk and the ending.

opening-heading = { hashtag } · <b>{ $title }</b>
opening = { $part ->
    [before] О войне уже говорят в очередях и за ужином, но пока ходят поезда и открыты магазины. Кто-то готовится. Кто-то надеется, что чаша сия его минует.
    [war] Объявили утром, в первых же новостях. Списки уже готовы, на вокзалах тесно. Каждой стороне нужен командир.
   *[after] Стрелять перестали. Те, кто остался, возвращаются домой и учатся жить заново.
}
opening-sides = Стороны: <b>{ $a }</b> и <b>{ $b }</b>.
opening-seal = Все броски этой игры уже запечатаны. Отпечаток их зерна: <code>{ $hash }</code>. Само зерно откроется в конце, и кости сможет проверить любой.
digest-heading = { hashtag } · <b>{ $step ->
    [posts] Итог
   *[other] { step }
}</b>
digest-unveiled = { $heading } · тайна раскрыта
cast = <b>{ $name }</b> · { $side } · играет { $player }

## Sheets

sheet-name = <b>{ $name }</b>{ $commands ->
    [yes] , командир
   *[no] { "" }
} · играет { $player }
sheet-fate = Судьба: { $fate }.
sheet-side = Сторона: { $side }{ $turncoat ->
    [yes] { " " }({ $gender ->
        [female] перешла
       *[male] перешёл
    } в плену)
   *[no] { "" }
}.{ $soldier ->
    [yes] { " " }Профессиональный солдат.
   *[no] { "" }
}
sheet-ties = Близкие люди: { $ties }.
sheet-tie = { $name } ({ bond })
sheet-story = <i>История.</i> { $text }
sheet-temper = <i>Характер.</i> { $text }
traits = { $rolled ->
    [yes] Судя по костям,
   *[no] Сейчас
} { $health ->
    [low] здоровье у { $gender ->
        [female] неё
       *[male] него
    } слабое
    [high] здоровье у { $gender ->
        [female] неё
       *[male] него
    } крепкое
   *[middling] здоровье у { $gender ->
        [female] неё
       *[male] него
    } обычное
}; { $empathy ->
    [low] к людям { $gender ->
        [female] она жестока или разочарована
       *[male] он жесток или разочарован
    } в них.
    [high] чужую беду { $gender ->
        [female] она
       *[male] он
    } принимает близко.
   *[middling] к людям { $gender ->
        [female] она не добрее и не злее
       *[male] он не добрее и не злее
    } других.
}
roster-line = { $name }{ $computer ->
    [yes] { " " }⚙
   *[no] { "" }
} — { $state }
roster-stats = { $wealth } · { $health } · { $empathy } · { $sanity }
roster-fate = { $fate ->
    [dead] { $gender ->
        [female] погибла
       *[male] погиб
    }
    [mad] { $gender ->
        [female] сошла с ума
       *[male] сошёл с ума
    }
   *[outcast] изгой
}
roster-legend = <i>Благополучие · Здоровье · Эмпатия · Рассудок; ⚙ — играет компьютер.</i>
key-roster = Все персонажи
key-dossier = Личное дело

## The status and the board

status-step = { part } · { step }
status-veiled = Война · стороны готовятся к бою
status-due = Срок: { $due }.
status-paused = { $host ->
    [yes] Пауза по слову ведущего, самое долгое — до { $until }.
   *[no] Пауза: за столом никого. Любая кнопка вернёт игру; { $until } она доиграется сама.
}
status-awaited = Ждём: { $names }.
status-awaited-others = Ждём другую сторону.
status-finished = Игра окончена. Хроника — по команде /chronicle.
status-cancelled = Игра отменена.
status-kept = Бот хранит эту игру ещё { $days } { $days ->
    [one] день
    [few] дня
   *[many] дней
}, а потом сотрёт. Присланные файлы останутся у тебя.
status-own = Твой персонаж — <b>{ $name }</b>. { $open ->
    [0] Сейчас от тебя ничего не ждут. Можно написать пост или письмо: /post, /letter.
    [1] Твой вопрос — ниже.
   *[other] Твои вопросы — ниже.
}
status-watching = Ты смотришь со стороны: открытые новости будут приходить сюда или в общий чат.{ $vacancies ->
    [yes] { " " }Можно занять место компьютера.
   *[no] { "" }
}
status-left = Своего персонажа у тебя больше нет, и новости игры сюда не приходят.{ $vacancies ->
    [yes] { " " }Прежнее место свободно, на него можно вернуться.
   *[no] { "" }
}
victory = Победа: { $scores }.
victory-known = { $side } { $victory }
victory-hidden = { $side } — тайна{ $bonds ->
    [0] { "" }
   *[other] { " " }(облигации: { $bonds })
}
key-vacancy = Играть: { $name } · { $side }
vacancy = Занять это место? Сменить его можно будет, только если персонаж выйдет из игры.
games = { $count ->
    [1] Твоя игра:
   *[other] Твои игры. Команды идут в ту, что отмечена; нажми на другую, чтобы перейти к ней.
}
key-game = { $title } · { $phase ->
    [lobby] набор
    [running] идёт
    [finished] окончена
   *[cancelled] отменена
}

## Talk

speech = <b>{ $name }</b> — своим: { $text }
speech-sent = Передано своим.
talk-open = <b>{ $name }</b> прочтёт то, что ты напишешь. Говорить можно, пока нет решения.
talk = <b>{ $name }</b> — тебе: { $text }
talk-sent = Передано { DAT($name) }.
talk-computer = <b>{ $name }</b> ⚙ — тебе: { $text }
talk-silence = <b>{ $name }</b> ⚙ молчит и ждёт решения.

## Leaving

leave-question = Выйти из игры «{ $title }»? <b>{ $name }</b> перейдёт к компьютеру, и он будет играть так, как игрок, который молчит. { $last ->
    [yes] Других людей за столом нет, так что игра сразу доиграется до конца.
   *[no] Объявлений не будет. Пока место свободно, на него можно вернуться через /status.
}
left = Ты больше не участвуешь в игре «{ $title }»{ $hosts ->
    [yes] , но по-прежнему ведёшь её. Передать роль или отменить игру можно через /host.
   *[no] .
}
forget-question = Стереть всё, что бот знает о тебе: твой номер и имя в Telegram, имена и портреты твоих персонажей, их истории и посты, твои названия и вступления к играм? Всё это пропадёт и со стены памяти, и у наследников. Персонажи перейдут к компьютеру, игры пойдут дальше. На месте твоих опубликованных текстов в чатах останутся пометки. Прочие сообщения и файлы останутся у тех, кто их получил. Отменить это будет нельзя.
forgotten = Стёрто. Бот тебя больше не знает.

## The ending

ending-heading = #эпилог · <b>{ $title }</b>
ending-fate = { $name } — { $fate }.
ending-survivor = { $name } — { $gender ->
    [female] жива
   *[male] жив
}.
ending-seed =
    Зерно костей: <code>{ $seed }</code>
    Его отпечаток, объявленный в начале: <code>{ $hash }</code>
caption-chronicle = Хроника игры. Открывается в браузере, годится для печати.
caption-record = Запись всех решений и бросков. Проверить: <code>chasha verify</code> и имя файла.

## A text that could answer more than one question

route-question = Куда отправить «{ $text }»? Пока этот текст никуда не записан. На вопрос с кнопками отвечают его кнопками.
key-route = { $what }{ $several ->
    [yes] {" "}· { $title }
   *[no] {""}
}
key-route-nowhere = Никуда
route-chosen = <i>{ $title }</i> · { $what }.
route-current = Команды сейчас идут в игру «{ $title }». Другую можно выбрать в /games.
route-dropped = Этот текст никуда не записан.
route-talk = Сказать { DAT($name) }
route-gift = Подарок { DAT($name) }
route-name = Имя
route-cases = Падежи имени
route-story = История
route-temper = Характер
route-bid = Ставка
route-post = Пост · { part }

key-to-decision = К решению
status-outdated = Эта сводка устарела. Свежую покажет /status.
briefing = <b>{ $title }</b> · теперь твой персонаж — <b>{ $name }</b>. Вся история до этого дня — в /chronicle.
notice-renamed = Один из игроков попросил бота забыть его. Его персонаж на стороне { GEN($side) } теперь зовётся <b>{ $name }</b>.
notice-war-renamed = Так теперь зовётся эта война: тот, кто давал ей имена, попросил бота забыть его. Стороны — { $a } и { $b }.

## News as it happens

digest-call = <b>{ $name }</b> зовёт на помощь. Идти или нет, решает { $other }.
status-awaited-many = Кого ждём, покажет /status.
status-why = { $name } ({ $reason })
status-reason = { $why ->
    [proposal] отвечает на предложение { GEN($other) }
    [judge] решает судьбу { GEN($other) }
    [shoot] решает, стрелять ли в { ACC($other) }
    [fired] отвечает на вопрос, кто стрелял в { ACC($other) }
    [rescue] решает, идти ли на помощь { DAT($other) }
    [call] под огнём, выбирает, кого позвать
    [offer] решает, сотрудничать ли с врагом
    [penal] выбирает, как идти в бой
   *[loss] выбирает, чем заплатить
}
nobody-to-call = Ты под огнём, а звать больше некого. { $hope ->
    [yes] Если кто-то из своих выберется, бот спросит тебя снова. Если нет, то, когда
   *[no] Когда
} стихнут остальные крики о помощи или выйдет срок боя, всё решит бросок: гибель { $death }, плен { $capture }.
rescue-last-hope = Кроме тебя, сейчас позвать некого.
post-opening = { $text }…
key-read-on = Читать целиком
sent-in-private = Отправлено тебе в личный чат с ботом.
