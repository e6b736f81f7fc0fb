# /help, the command menus and /rules.

help-opening =
    <b>Chasha</b> is a game about ordinary people before, during and after a war. Play alone or with up to forty people, in an evening or over a couple of weeks.

    { $group ->
        [yes] Send /new, and this group becomes a game's common chat. Each player decides in a private chat with the bot.
       *[no] Send /new to open a game, or follow a host's link. The bot asks for everything else, and buttons are enough to play.
    }
    A game opens in Russian; the host can switch it with «Настройки», then “Play in English”.
help-line = /{ $command } — { $text }
help-host = For the host: /begin starts the game, /fill 3 fills each side to three with computers, /pace evening changes the pace.
command = { $command ->
    [status] where the game is, and what is wanted of me
    [me] my character
    [sheets] all characters
    [give] give Wealth
    [break] break a tie
    [say] talk to my side
    [tell] narrate, as the host
    [post] write a post or last words
    [letter] write a letter
    [chronicle] the game's chronicle
    [memorial] the memorial of past games
    [rules] the rules
    [new] open a new game
    [begin] begin the game
    [host] the host's panel
    [games] my games
    [cancel] drop the answer I began
    [leave] leave the game
    [forget] erase my data
   *[help] what the bot can do
}

# What Telegram shows in an empty chat and in the profile. A new wording needs its fingerprint in src/bot/profile.rs.
bot-description = Chasha is a game about ordinary people before, during and after a war. The bot rolls the dice, keeps the secrets and the deadlines, and at the end hands everyone the chronicle of their game. Play alone or with up to forty people, in an evening or over two weeks. The game deals with war, captivity and death.
bot-short-description = A game about ordinary people before, during and after a war. For one to forty players.

key-rules = { $page ->
   *[0] Basics
    [1] Before
    [2] Orders
    [3] Battle
    [4] Rear, prisoners
    [5] After
}
rules = { $page ->
   *[0]
        <b>Basics</b>
        Two sides live through three parts: before, during and after a war. In each you make a few decisions, the bot rolls the dice, and you write a post about what came of it.

        A character has four stats. Wealth is 2d10 with no ceiling; at 0 they die of hunger and cold. Health, Sanity and Empathy are 1d10 each, at most 15; at −5 they die, go mad or become an outcast. Their player stays at the table and writes posts.

        <b>Gifts.</b> Wealth can be given to anyone, and every 5 gains the giver 1 Empathy and 1 Sanity. It cannot be given on.{ $first ->
            [yes] { "" }
           *[no] { " " }Gifts are open in every step, but from the plan until the battle only within a side.
        } Any payment must leave at least 1 Wealth.

        <b>Close ones.</b> Two of one side each gain 1 Empathy and 1 Sanity at the end of every part. Whoever loses a close one, or is left by one, loses 3 Sanity.

        <b>Deadlines.</b> A step closes when everyone has answered. Silence never executes, betrays or pays; each question says just what it will do.
    [1]
        <b>Before the war</b>
        First comes a sealed life choice.

        { life-occupations }
        “Professional soldier!” +1 to the battle roll, +1d10 in the election.

        { life-extras }
        “I buy war bonds!” +1 Victory for every 5 Wealth.

        <b>Event, 1d10</b>
        1 — Injury or illness: Health −5, or Health −2 and Wealth −5
        2 — Upheaval: Sanity −5, or Sanity −2 and Wealth −5
        3 — A bad streak: Wealth −1d10
        4 — Heartbreak: Empathy −5
        5–7 — Dull days
        8 — Kind people: Empathy +2
        9 — Stability: Sanity +2
        10 — Good fortune: Wealth doubles
    [2]
        <b>Election.</b> You score 1d10, or 2d10 as a soldier, plus a sealed bid of Wealth. Every bid is paid. The highest on each side commands; if they leave play or are captured, the deputy or the next highest takes over.

        <b>Plan.</b> The commander decides who fights. The enemy knows nothing until the battle.

        <b>Orders.</b> You can fight carefully or heroically. You can run for the rear (6 or more on 1d10), bribe your way there for 10 Wealth, or defect (4 or more) and become a prisoner. A commander cannot desert.

        <b>Tribunal.</b> The commander sentences whoever is caught. Penal battalion: they fight. Camp: they stay in the rear, Victory −1d10. Shooting: whoever fires loses 2 Sanity.
    [3]
        <b>Battle</b>
        Each fighter earns the side 1d10 Victory, a hero 2d10. Then each rolls 1d10: +1 for a soldier, −1 for a hero.
        1–2 — Killed
        3–4 — Captured
        5–6 — Pinned down
        7–8 — Wounded: Health −1d10
        9–10 — Unhurt

        <b>Rescue.</b> Whoever is pinned down calls comrades one by one. One who comes brings them out unhurt, and rolls again. An outright refusal costs 2 Sanity; silence costs nothing.{ $first ->
            [yes] { "" }
           *[no] { " " }The caller may stop waiting for an answer.
        } If nobody comes, 1d10: 1–4 killed, 5–7 captured, 8–9 wounded, 10 unhurt.

        <b>The cost.</b> Each fighter who lives loses 2 Empathy or Sanity, and 2 more Sanity for each of their own side who fell.
    [4]
        <b>The rear, 1d10</b>
        1 — Killed
        2–3 — Exhausted: Health −5, or Wealth −10, or Empathy −5
        4–5 — Shaken and broken: Sanity or Empathy −5
        6–7 — Dispossessed: Wealth −5
        8–10 — Safe and sound

        <b>Prisoners</b> are judged by the enemy's commander.
        Release: Victory −1d10; each of the squad gains 1 Empathy and 1 Sanity.
        Camp: Health or Sanity −1d10.
        Cooperation, under threat of the camp or execution: one who agrees changes sides and earns the new one 1d10 Victory.{ $first ->
            [yes] { "" }
           *[no] { " " }If no answer comes, the commander decides again, without the offer.
        }
        Execution: each of the squad is then asked whether they fired. Those who did gain 2 Sanity, and after the war lose 2 Sanity and 2 Empathy.{ $first ->
            [yes] { "" }
           *[no] { "\u000A" }Exchange: while a prisoner on each side awaits a verdict, the commanders may agree to release both.
        }

        The side with more Victory wins.
    [5]
        <b>After the war</b>
        First those who took part in executions pay their debt. Then comes another life choice, without soldiering or war bonds.

        <b>Event, 1d10</b>, −1 for the losers
        1–2 — Meeting a former enemy: Empathy −1d10. If it falls to −5, the enemy is killed and the killer goes to prison
        3–4 — Memories flood back: Sanity −1d10
        5–6 — Old wounds: Health −1d10
        7–8 — Hard times: Wealth −1d10
        9–10 — A new life

        Then the last post. At the end everyone gets their character's fate, the game's chronicle, and a record of the rolls that can be checked.
}
