## The dossier: a character's sheet as a picture.

dossier-heading = PERSONAL FILE No. { $number }
dossier-computer = Played by the computer
dossier-name = Name
dossier-side = Side
dossier-notes = Remarks
dossier-value = { $value }
dossier-commander = commander
dossier-turncoat = changed to this side in captivity
dossier-stamp = { $fate ->
    [mad] INSANE
    [outcast] OUTCAST
   *[dead] DECEASED
}
dossier-survived = SURVIVED

## The book: its cover and its last page.

book-title = { $war }: a chronicle
book-kind = Chasha · a chronicle
book-contents = Contents
book-rolls = Show the rolls and numbers
book-not-begun = The game has not begun.
book-running = The game is under way. This is only what everyone knows.
book-running-side = The game is under way. This copy may hold the secrets of one side, { $side }: keep it from outsiders.
book-cancelled = The game was called off. The chronicle ends where it did.
book-finished = Every secret is open, and every fate is known.
book-dice = The dice
book-dice-hash = Every roll follows from one seed. Its SHA-256 hash was published when the game began:
book-dice-seed = The seed itself:
book-dice-check = Any roll can be checked against the game's record, which came with this chronicle:
book-dice-command = chasha verify record.json

## The families of a later generation.

book-families = The families
book-families-won = winner: { $side }
book-families-drawn = no winner
book-families-this-war = this war
book-families-key = A row is a family, a column a war, and a colour a side. A stranger begins a new line.
book-families-mark = { $mark ->
    [survived] survived
    [dead] died
    [mad] went mad
    [outcast] outcast
    [in-play] fate still open
   *[withheld] not named
}
book-keepsake = Keepsake:

## The cast and the three parts.

book-cast = The cast
book-computer = Played by the computer
book-by-computer = Written by the computer
book-close-ones = Close ones
book-peace = The war ends
book-last-words = Last words
book-part-unfinished = This part is unfinished.
book-secret = { $open ->
    [yes] Was a secret
   *[no] Still a secret
} · { $side }
book-secret-shared = { $open ->
    [yes] Was known only to the two sides
   *[no] Known only to the two sides
}

## The secrets: each sentence stands after a character's name.

book-secrets = Open secrets
book-secrets-lead = What the sides did not know of each other on the eve of battle.
book-planned = Drew up the plan of battle.
book-deputy = Was named deputy.
book-succeeded = Took over command.
book-fled = { $escaped ->
    [yes] { $flight ->
        [bribe] Bought a way out of the front line.
        [defect] Went over to the enemy.
       *[luck] Fled to the rear.
    }
   *[no] { $flight ->
        [defect] Was caught on the way to the enemy.
       *[luck] Was caught on the way to the rear.
    }
}
book-sent-to-camp = Was sent to a camp.
book-sent-to-penal = Was sent to the penal battalion.
book-was-shot = Was shot.
book-shot = Carried out a death sentence.
book-would-not-shoot = Refused to shoot a deserter.
book-fights = Chose to fight { $stance ->
    [heroic] heroically
   *[careful] carefully
}.

## The charts.

book-victory = Victory
book-score-start = Start
book-score-bonds = War bonds
book-score-hidden = still secret
book-winner = The war was won by { $side }.
book-draw = Nobody won the war.
book-number = { $value }
book-course = { $from } → { $to }

## Who did what to whom: each deed stands before a list of names.

book-deeds = Who did what to whom
book-deeds-key = On the left: closeness, help and work. On the right: harm done; a heavy line is a life taken.
book-deed = { $deed ->
    [befriended] Friendship
    [loved] Love
    [rivalled] Rivalry
    [gave] Shared
    [helped] Helped
    [rescued] Rescued
    [would_not_shoot] Would not shoot
    [released] Freed
    [exchanged] Freed in an exchange
    [served] Worked for
    [broke] Broke
    [trampled] Got ahead at the cost of
    [forsook] Abandoned
    [sentenced] Sentenced
    [interned] Interned
    [pressed] Tried to turn
    [wounded] Wounded
    [killed] Killed
    [shot] Shot
    [executed] Executed
   *[murdered] Killed after the war
}
# Each of those to whom it was done.
book-deed-name = { $deed ->
    [befriended] { book-deed-with }
    [loved] { book-deed-with }
    [rivalled] { book-deed-with }
    [gave] { book-deed-with }
    [broke] { book-deed-with }
   *[other] { $name }
}
book-deed-with = { $first ->
    [yes] with { $name }
   *[no] { $name }
}

## The fates and the memorial.

book-fates = Fates
book-fates-key = Each chart runs from the first roll to the last. The band is the war; at the dotted line a character leaves play.
book-survived = survived
book-in-play = alive
book-memorial = In memoriam
book-nobody-died = None of them died.
book-lost = Alive, but lost
