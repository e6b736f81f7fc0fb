## What stands in a chat in place of a text.

stub-withdrawn = <i>Текст отозван автором.</i>
stub-hidden = <i>Текст скрыт ведущим.</i>
stub-forgotten = <i>Текст стёрт по просьбе автора.</i>
stub-blank = <i>· · ·</i>

## An edit of a published text.

post-revised = Правка принята: текст изменится и в чатах, и в хронике.
post-revised-often = Правка принята, но только для хроники: в чатах один текст меняется не больше { $limit } раз.
post-revised-old = Правка принята, но только для хроники: этот текст вышел до обновления бота, и в чатах его уже не изменить.
