# Changing one's own sheet after Creation, and signing the book.

key-revise = Edit the sheet
key-revise-name = Name
key-revise-cases = Cases
key-revise-portrait = Portrait
key-revise-story = Story
key-revise-temper = Temper
key-revise-signature = Sign the book
key-sign = Sign as { $name }
key-unsign = Remove the signature
revise-menu =
    <b>{ $name }</b> · { $title }
    What would you change? The stats stay as they were rolled.
revise-signed = The book bears your signature: { $signature }.
revise-name = Type a new name for { $name }, up to { $limit } characters. Everyone will be told. A name can change until the election.
revise-portrait = Send a photo. You will see the portrait first, and decide whether to keep it.
revise-story = Write the story of { $name } anew, in one message of up to { $limit } characters. It replaces the old one on the sheet and in the book.
revise-temper = Describe the temper of { $name } anew, in one message of up to { $limit } characters.
revise-signature = The game's book names no players. To sign your character, type a name or a pen name of up to { $limit } characters. Anyone who gets the book will see it.
revise-done = The sheet is saved. See it: /me
revise-renamed = { $old } is now called <b>{ $name }</b>.
route-signature = The book's signature
book-signed = Played by { $name }
rebuff-name-is-final = A name can change only until the election.
rebuff-too-many-renamings = A name can change at most { $limit } times a game.
