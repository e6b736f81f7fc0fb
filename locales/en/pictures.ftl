## The portrait

portrait-approve = This is how the portrait will look. Keep it?
portrait-kept = This photo has become the portrait.
portrait-declined = The bot has not kept this photo.
portrait-reframed = Below is the same photo, framed the other way.
key-portrait-keep = Keep it
key-portrait-decline = No, thanks
key-portrait-whole = Fit the whole photo
key-portrait-cropped = Crop to the frame
faces-caption = <b>{ $side }</b>: the cast.

## Pictures in texts

picture-lost = { $caption ->
    [yes] The picture is left out of the text, but its caption stays.
   *[no] The picture is left out of the text.
}
picture-caption-kept = The bot has taken the caption as text.
rebuff-too-many-pictures = One text can have at most { $limit } pictures. The bot has not taken the rest.
rebuff-gallery-full = One game can have at most { $limit } pictures, and there is no room left. The bot has not taken this one.
rebuff-picture-unaimed = The bot cannot tell where this picture goes, and has not taken it. Send it as a reply to the message that asks for the text.
