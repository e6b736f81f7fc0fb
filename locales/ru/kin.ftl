# Those left behind. $name is the character who is out, $kin the one who is left, and $other the one who is asked.

## Naming

key-kin = Тот, кто остался
kin-relation = { $number ->
    [0] мать
    [1] отец
    [2] жена
    [3] муж
    [4] сестра
    [5] брат
    [6] дочь
    [7] сын
    [8] ученица
    [9] ученик
    [10] соседка
   *[11] сосед
}
# Typed relations whose ending does not tell their gender.
kin-men = папа батя дядя дядька дедушка братишка сынишка юноша мужчина
kin-women = свекровь любовь
kin-of = { $relation } { GEN($name) }
kin-heading = <b>{ $kin }</b>, { $kinship }
kin-choose =
    <b>Кто остался у { GEN($name) }?</b>
    Этот человек будет писать посты и письма вместо { GEN($name) } и сможет задать один вопрос тому, кто причастен к этой судьбе. Характеристик и бросков у него нет.

    Выбери или напиши, кем он приходится и как его зовут: «тётка, Анна Ким». То и другое — до { $limit } знаков.
rebuff-relation-wanted = Напиши через запятую, кем приходится этот человек и как его зовут: «тётка, Анна Ким».
kin-review = Письмо { DAT($kin) }, разговор { WITH($kin) }. Можно написать другое имя. После «Готово» { $gender ->
    [female] её
   *[male] его
} уже не заменить.
key-kin-rename = Другое имя
key-kin-gender = { $gender ->
    [female] Это женщина
   *[male] Это мужчина
}
kin-about = Посты, ответы и письма теперь идут от этого имени. { $portrait ->
    [yes] Портрет для хроники есть; чтобы заменить его, пришли другое фото.
   *[no] В хронике будет силуэт; если нужен портрет, пришли фото.
}
kin-secret = Стол узнает об этом человеке, когда начнётся бой. До тех пор всё подписано прежним именем, и вопрос задать нельзя.
kin-later = Вернуться к тому, кто остался, можно из /me.
key-kin-portrait = Это { $name }
kin-portrait-kept = Этот снимок пошёл на портрет { GEN($kin) }.

## What the table sees

kin-news = За { ACC($name) } теперь пишет { $relation }, <b>{ $kin }</b>.
kin-sheet = { $gender ->
    [female] Осталась
   *[male] Остался
} { $relation }: { $kin }
kin-writes = Теперь ты — <b>{ $kin }</b>, { $kinship }.
kin-post-heading = { hashtag } · <b>{ $kin }</b>, { $kinship }

## The question

kin-move = Можно задать один вопрос — один за всю игру. А потом простить или не простить.
kin-nobody = Спросить пока некого. Бот напомнит о вопросе, когда выберут командиров.
kin-may-ask = Теперь есть кого спросить: <b>{ $kin }</b> может задать свой единственный вопрос.
key-kin-ask = Задать вопрос
kin-whom = <b>Кого спросить?</b>
kin-hand = <b>{ $other }</b> — { $hand ->
    [killer] { $gender ->
        [female] убила
       *[male] убил
    }
    [judge] { $gender ->
        [female] вынесла
       *[male] вынес
    } приговор
    [comrade] не { $gender ->
        [female] пришла
       *[male] пришёл
    } на зов
    [rival] { $gender ->
        [female] разорила
       *[male] разорил
    }
    [commander] { $gender ->
        [female] послала
       *[male] послал
    } в бой
    [close] близкий человек
   *[chief] командир { GEN($side) }{ $foe ->
        [yes] , то есть противника
       *[no] { "" }
    }
}
kin-question = О чём спросить { ACC($other) }? Выбери вопрос или напиши свой, до { $limit } знаков.
key-kin-question = { $hand ->
    [killer] { $number ->
        [0] Как это было?
        [1] Вы запомнили лицо?
       *[2] Вам это снится?
    }
    [judge] { $number ->
        [0] Другого приговора не было?
        [1] Сколько минут вы думали?
       *[2] Вы подписали бы это снова?
    }
    [comrade] { $number ->
        [0] Вы слышали, как вас звали?
        [1] Сколько шагов было между вами?
       *[2] Что вы делали в ту минуту?
    }
    [rival] { $number ->
        [0] На что пошли эти деньги?
        [1] Вы знали, чем это кончится?
       *[2] Вам теперь хватает?
    }
    [commander] { $number ->
        [0] Как вы составляли список?
        [1] Без этого боя было нельзя?
       *[2] Вы помните всех по именам?
    }
    [close] { $number ->
        [0] Где вы были в тот день?
        [1] О чём вы говорили напоследок?
       *[2] Чего я не знаю?
    }
   *[chief] { $number ->
        [0] Вам знакомо это имя?
        [1] Кто за это отвечает?
       *[2] Такие потери кто-нибудь считает?
    }
}
kin-asks = <b>{ $kin }</b>, { $kinship }, спрашивает { ACC($other) }: «{ $question }»
kin-confirm = Спросить? Второго вопроса не будет. Пока идёт игра, его прочтёт только тот, кого спрашивают; потом он войдёт в хронику.
kin-quote = Твой вопрос: «{ $question }»
kin-answer-in-post = Ответом будет твой пост. Можно и промолчать.
key-kin-answer = Ответить на вопрос
kin-answer-ask = Ответь одним сообщением, до { $limit } знаков. Когда игра кончится, вопрос и ответ войдут в хронику.
kin-answer-closed = На этот вопрос есть ответ.
kin-answer-sent = Ответ отправлен.
route-kin-question = В вопрос
route-kin-answer = В ответ на вопрос
kin-waiting = { $letter ->
    [yes] Вопрос ушёл { DAT($other) } письмом. Простить или не простить можно будет после ответа или когда игра кончится.
   *[no] { $other } прочтёт вопрос перед своим постом в части «{ part }». Простить или не простить можно будет после этого поста или когда посты закроются.
}
kin-answered = <b>{ $other }</b> отвечает: { $text }
kin-answered-in-post = <b>{ $other }</b> { $gender ->
    [female] прочла твой вопрос и написала
   *[male] прочёл твой вопрос и написал
} пост. Это и есть ответ.
kin-unanswered = Ответа от { GEN($other) } нет.
kin-decide = Простить? Решать можно и после конца игры, а можно не решать вовсе.
key-kin-forgive = Простить
key-kin-withhold = Не прощать
kin-forgive = { $forgiven ->
    [yes] Простить
   *[no] Не прощать
} { ACC($other) }? Это останется в хронике, и передумать будет нельзя.
kin-decided = <b>{ $kin }</b> { $forgiven ->
    [yes] простил
   *[no] не простил
}{ $gender ->
    [female] а
   *[male] { "" }
} { ACC($other) }.
item-question = Вопрос
item-answer = Ответ на вопрос
kin-hidden = Скрыто ведущим.
book-kin-question = вопрос { DAT($other) }
book-kin-answer = в ответ на вопрос
book-kin-link = Прочесть вопрос и ответ { GEN($other) }

## The epilogues. $turn keeps neighbours from sharing a sentence.

kin-left = У { GEN($name) } { $gender ->
    [female] осталась
   *[male] остался
} { $relation }, { $kin }.
kin-own-asked = { $turn ->
    [0] { $gender ->
        [female] Она задала
       *[male] Он задал
    } { DAT($other) } один вопрос{ $answered ->
        [yes] , и ответ пришёл.
       *[no] , и ответа не было.
    }
    [1] У { GEN($other) } { $gender ->
        [female] она спросила
       *[male] он спросил
    } только об одном{ $answered ->
        [yes] , и получил{ $gender ->
            [female] а
           *[male] { "" }
        } ответ.
       *[no] , но вопрос остался без ответа.
    }
   *[2] Свой вопрос { $gender ->
        [female] она отправила
       *[male] он отправил
    } { DAT($other) }{ $answered ->
        [yes] ; обратная почта была.
       *[no] ; обратной почты не было.
    }
}
kin-own-end = { $turn ->
    [0] { $kin } { $forgiven ->
        [yes] простил
       *[no] не простил
    }{ $gender ->
        [female] а
       *[male] { "" }
    }.
    [1] Потом { $kin } сказал{ $gender ->
        [female] а
       *[male] { "" }
    }: { $forgiven ->
        [yes] «Прощаю».
       *[no] «Не прощаю».
    }
   *[2] В прощении { $kin } { $o ->
        [female] ей
       *[male] ему
    } { $forgiven ->
        [yes] не отказал
       *[no] отказал
    }{ $gender ->
        [female] а
       *[male] { "" }
    }.
}
kin-other-asked = { $turn ->
    [0] Однажды { DAT($name) } { $gender ->
        [female] задала
       *[male] задал
    } вопрос { $kin }, { $kinship }. { $answered ->
        [yes] Без ответа он не остался.
       *[no] Вопрос так и остался вопросом.
    }
    [1] { $kin }, { $kinship }, { $gender ->
        [female] разыскала
       *[male] разыскал
    } { ACC($name) } и спросил{ $gender ->
        [female] а
       *[male] { "" }
    } об одном. { $answered ->
        [yes] Ответ был дан.
       *[no] Ответа не последовало.
    }
   *[2] Среди бумаг { GEN($name) } лежит листок с одним вопросом, { $answered ->
        [yes] отвеченным
       *[no] неотвеченным
    }. Подпись: { $kin }, { $kinship }.
}
kin-other-end = { $turn ->
    [0] { $name } { $forgiven ->
        [yes] получил{ g-a } прощение
       *[no] прощения не получил{ g-a }
    }.
    [1] В том доме { ACC($name) } { $forgiven ->
        [yes] простили
       *[no] не простили
    }.
   *[2] Ниже приписано для { GEN($name) }: { $forgiven ->
        [yes] «Прощаю»
       *[no] «Не прощаю»
    }.
}
