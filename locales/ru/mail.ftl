## Writing a letter

letter-invitation = Или написать кому-нибудь письмо: /letter.
letter-menu =
    <b>Полевая почта</b>
    Кому пишешь? Почта ходит и через фронт.
letter-side = <b>{ $side }</b>: { $names }
letter-name = { $name }
letter-addressee = { $begun ->
    [yes] ✎ { $name }
   *[no] { $name }
}
letter-title = Письмо { DAT($to) }
letter-ask = Напиши письмо — одним сообщением или несколькими, до { $limit } знаков. Можно вложить картинки.
letter-ways = { $over ->
    [yes] «Отправить» — письмо получит адресат, и оно сразу встанет в последнюю главу хроники, где его прочтут все.
   *[no] «Отправить» — пока идёт игра, письмо прочтёт только адресат, а после её конца — все, в последней главе хроники.
} «Отправить без следа» — прочтёт только адресат, и бот письма не сохранит.
letter-later = Черновик письма ждёт в /letter.
letter-sent = Письмо { $home ->
    [yes] домой
   *[no] { DAT($to) }
} ушло{ $traceless ->
    [yes] {" "}без следа.
   *[no] . В хронике законченной игры его прочтут все.
}
letter-gone = Письмо ушло.
letter-burnt = Письмо сожжено.
key-send = Отправить
key-send-traceless = Отправить без следа
key-letter-close = Закрыть
rebuff-mail-not-open = Почта заработает, когда все персонажи будут созданы.
rebuff-too-many-letters = За игру можно отправить не больше { $limit } писем.

## A letter as it arrives

letter-postmark = <i>Полевая почта · { $title }{ $traceless ->
    [yes] {" "}· без следа
   *[no] {""}
}</i>
letter-heading = <b>{ $from }</b> — { $home ->
    [yes] домой
   *[no] { DAT($to) }
}
letter-story = <i>{ $text }</i>

## Refusing a sender

key-refuse-sender = Не принимать
key-refusals = Кого я не принимаю…
key-lift = Снова принимать
sender-refused = Ты больше не принимаешь от { GEN($from) } ни писем, ни разговоров, ни ответов в игре, ни вопросов. Передумаешь — загляни в /letter.
sender-admitted = Ты снова принимаешь всё от { GEN($from) }.
refusals = От них ты не принимаешь ни писем, ни разговоров, ни ответов в игре, ни вопросов. Нажми на имя, чтобы снять запрет.
rebuff-unwelcome = Этот игрок не принимает от тебя писем и ответов.

## The last letter

key-last-letter = Письмо «если не вернусь»
key-unsealed-letter = Незапечатанное письмо
key-letter-home = Домой
key-seal = Запечатать
key-seal-traceless = Запечатать без следа
key-burn = Сжечь
key-forward = Переслать
key-withhold = Оставить себе
last-letter-title = Если не вернусь
last-letter-menu =
    <b>Если не вернусь</b>
    Кому оставишь письмо? Запечатать его можно, пока не начался бой, а бой начнётся сразу за последним приказом — может быть, за твоим.
last-letter-warning = Переживёшь войну — отправишь его или сожжёшь. Погибнешь — оно уйдёт адресату. <b>Но первым его может найти враг, который тебя убил: он прочтёт письмо и решит, пересылать ли.</b>
last-letter-ways = Ушедшее или найденное письмо после игры прочтут все, в последней главе хроники. Запечатанное без следа туда не попадёт.
last-letter-standing = У тебя уже запечатано письмо { $home ->
    [yes] домой
   *[no] { DAT($to) }
}. Новое его заменит.
last-letter-sealed = Письмо запечатано. До боя его можно заменить или сжечь: /letter.
last-letter-late = <b>Запечатывать уже поздно.</b> Но написанное можно отправить обычным письмом.
rebuff-too-late-to-seal = Такое письмо запечатывают только те, кого послали в бой, и только до его начала.
find-question = Ты держишь в руках последнее письмо { GEN($name) }. Переслать его адресату? { $traceless ->
    [yes] В хронике о нём не будет ни слова.
   *[no] Хроника запомнит, как ты поступишь.
}
find-due = Реши до { $due }. Промолчишь — письмо уйдёт.
find-paused = Срок пойдёт, когда кончится пауза. Промолчишь — письмо уйдёт.
find-silence = Найденное письмо ушло адресату без твоего ответа.
find-withheld = Письмо осталось у тебя. Адресат его не получит.
return-question = Война кончилась, а письмо { $home ->
    [yes] домой
   *[no] { DAT($to) }
}, написанное на случай гибели, так и лежит у тебя. { $traceless ->
    [yes] Отправить его без следа или сжечь?
   *[no] Отправить или сжечь? Отправленное после игры прочтут все; о сожжённом хроника только упомянет.
}
last-letter-outcome = { $story }{ $direct ->
    [yes] {" "}Теперь оно у адресата.
   *[no] {""}
}

## What became of it, sentence by sentence

last-letter-origin = { $name } запечатал{ g-a } это письмо перед боем, с пометкой «если не вернусь».
last-letter-found = Первым его прочёл враг: письмо на{ g-went } { $name }.
last-letter-withheld = И оставил{ g-a } себе.
last-letter-forwarded = Потом оно пошло по адресу.
last-letter-undelivered = Вручить его не удалось.
last-letter-unsent = Конверт так и остался невскрытым.
last-letter-sent-on-return = Войну пережил{ g-a } — и всё-таки отправил{ g-a }.
last-letter-burnt = Войну пережил{ g-a }, а письмо { $g ->
    [female] сожгла
   *[male] сжёг
}.

## In the book

item-letter = Письмо
book-letters = Полевая почта
book-letter = { $from } — { $home ->
    [yes] домой
   *[no] { DAT($to) }
}
book-letter-computer = Написано компьютером.
