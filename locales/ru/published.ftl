## What stands in a chat in place of a text.

stub-withdrawn = <i>Текст отозван автором.</i>
stub-hidden = <i>Текст скрыт ведущим.</i>
stub-forgotten = <i>Текст стёрт по просьбе автора.</i>
stub-blank = <i>· · ·</i>

## An edit of a published text.

post-revised = Правка принята: текст изменится и в чатах, и в хронике.
post-revised-often = Правка принята, но только для хроники: в чатах один текст меняется не больше { $limit } раз.
post-revised-old = Правка принята, но только для хроники: этот текст вышел до обновления бота, и в чатах его уже не изменить.

## Replies in character.

key-reply-in-game = Ответить в игре
reply-title = Ответ { DAT($to) }
reply-heading = <b>{ $name }</b> · в ответ { DAT($to) }
reply-ask = Ответь от лица персонажа — одним сообщением или несколькими, до { $limit } знаков. Ответ прочтут все: он встанет под постом и в чате, и в хронике.
reply-later = Вернуться к ответу можно той же кнопкой «Ответить в игре».
route-reply = В ответ { DAT($to) }
book-reply = в ответ { DAT($to) }
rebuff-only-players-reply = Отвечать в игре могут только те, у кого есть персонаж. Обсудить пост можно обычным сообщением.
rebuff-too-many-replies = За игру персонаж отвечает не больше чем на { $limit } сообщений, считая начатые ответы.
rebuff-too-many-editions = За игру персонаж публикует не больше { $limit } текстов, считая отозванные.

## Withdrawing and hiding.

key-withdraw = Отозвать опубликованное…
key-hide = Скрыть текст или картинку…
key-removal-item = { $number }. { $what }
key-removal-newer = Новее
key-removal-older = Старее
item-story = История
item-temper = Характер
item-portrait = Портрет
item-signature = Подпись в книге
item-picture = Картинка
item-remark = Свои слова
withdraw-which = Что отозвать? Чтобы только поправить текст, измени своё сообщение.
hide-whose = Чей текст или картинку скрыть?
hide-which = <b>{ $name }</b>: что скрыть?
removal-nothing = <b>{ $name }</b>: ничего не опубликовано.
removal-line = { $number }. <b>{ $what }</b>{ $blank ->
    [yes] {""}
   *[no] : { $text }
}
removal-heading = <b>{ $name }</b> · { $what }
withdraw-confirm = Отозвать этот текст? Из хроники он исчезнет, и вернуть его будет нельзя.
hide-confirm = Скрыть? Это исчезнет из хроники и анкет, а стол получит объявление. Вернуть будет нельзя.
removal-done = { $host ->
    [yes] Скрыто.
   *[no] Текст отозван.
}
removal-stubbed = В чатах на месте текста останется пометка.
removal-old = Этот текст вышел до обновления бота, поэтому в чатах он останется.
removal-picture = Из чатов картинка пропадёт, если ей меньше двух суток: позже Telegram не даёт боту её удалить.
removal-unsent = Уже разосланные сообщения и файлы останутся как есть.
notice-hidden = Ведущий скрыл у { GEN($name) }: «{ $what }».
