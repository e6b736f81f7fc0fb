## Портрет

portrait-approve = Таким выйдет портрет. Оставить его?
portrait-kept = Этот снимок пошёл на портрет.
portrait-declined = Этот снимок бот не сохранил.
portrait-reframed = Ниже — тот же снимок в другом кадре.
key-portrait-keep = Оставить
key-portrait-decline = Не надо
key-portrait-whole = Вписать снимок целиком
key-portrait-cropped = Обрезать по рамке
faces-caption = <b>{ $side }</b>: действующие лица.

## Картинки в текстах

picture-lost = { $caption ->
    [yes] Картинка в текст не попала, а подпись к ней осталась.
   *[no] Картинка в текст не попала.
}
picture-caption-kept = Подпись бот взял как текст.
rebuff-too-many-pictures = Картинок в одном тексте может быть не больше { $limit }. Лишние бот не взял.
rebuff-gallery-full = Картинок в одной игре может быть не больше { $limit }, и место кончилось. Эту бот не взял.
rebuff-picture-unaimed = Бот не понял, куда эта картинка, и не взял её. Пришли её ответом на сообщение, где он просит текст.
