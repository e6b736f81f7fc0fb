//! Those left behind, as the others meet them: in the news, on a sheet, in a post prompt and in the epilogues.

pub(crate) mod screens;
pub(crate) mod typed;

use super::{
    Html, Keypad, Named, Scene, notice, plain, say,
    tap::{KinPage, KinTap, Tap},
};
use crate::{
    campaign::{Gender, Kin, Papers, Phase, Prose},
    card::Card,
    rules::{Part, Seat},
};

/// The ready relations, in the order of `kin-relation`: each one's gender, and whether they share the surname.
pub(crate) const RELATIONS: [(Gender, bool); 12] = {
    use Gender::{Female, Male};
    let [woman, man] = [(Female, true), (Male, true)];
    [woman, man, woman, man, woman, man, woman, man, (Female, false), (Male, false), (Female, false), (Male, false)]
};
/// The first of the two that claim nothing.
pub(crate) const NEIGHBOURS: u8 = 10;
/// How many wordings each sentence of an epilogue has.
const TURNS: usize = 3;

impl Scene<'_> {
    pub(crate) fn kin(self, kin: &Kin) -> Named {
        Named::kin(self.campaign.language, kin)
    }

    /// «мать Марка».
    pub(crate) fn kinship(self, seat: Seat, kin: &Kin) -> String {
        plain!(self.words, "kin-of", relation = kin.relation, name = self.who(seat))
    }
}

/// The way in, for the player of a character who is out.
pub(crate) fn key(scene: Scene, seat: Seat) -> Option<(String, Tap)> {
    let open = !scene.game[seat].in_play() && scene.campaign.phase() != Phase::Cancelled;
    open.then(|| (plain!(scene.words, "key-kin"), Tap::Kin(KinTap::Open(KinPage::Main))))
}

/// Adds it to one's own sheet.
pub(crate) fn offer(scene: Scene, seat: Seat, mut sheet: Card) -> Card {
    sheet.keyboard.extend(Keypad::of(scene.campaign).grid(1, key(scene, seat)).rows());
    sheet
}

pub(crate) fn introduction(scene: Scene, seat: Seat) -> Option<Html> {
    let kin = scene.table[seat].known_kin()?;
    let text = say!(scene.words, "kin-news", kin = kin.name, relation = kin.relation, name = scene.who(seat));
    Some(notice::titled(scene.campaign, text))
}

/// For one who had nobody to ask until now.
pub(crate) fn may_ask(scene: Scene, seat: Seat) -> Option<Card> {
    let (words, kin) = (scene.words, scene.table[seat].known_kin()?);
    let text = say!(words, "kin-may-ask", kin = kin.name);
    let text = notice::titled(scene.campaign, text);
    Some(Keypad::of(scene.campaign).key(plain!(words, "key-kin-ask"), Tap::Kin(KinTap::Open(KinPage::Whom))).card(text))
}

pub(super) fn sheet_line(scene: Scene, seat: Seat) -> Option<Html> {
    let kin = scene.table[seat].known_kin()?;
    Some(say!(scene.words, "kin-sheet", kin = kin.name, relation = kin.relation, gender = kin.gender))
}

fn question(scene: Scene, from: Seat, to: Seat, text: &str) -> Option<Html> {
    let kin = scene.table[from].known_kin()?;
    let kinship = scene.kinship(from, kin);
    Some(say!(scene.words, "kin-asks", kin = kin.name, kinship = kinship, other = scene.writer(to), question = text))
}

/// What opens a seat's post prompt.
pub(crate) fn questions(scene: Scene, seat: Seat, papers: &Papers, part: Option<Part>) -> Html {
    let due = |from| scene.table.inquiry(from, seat).is_some_and(|it| !it.by_letter && Some(it.part) == part);
    let asked = papers.questions.iter().filter(|it| due(it.from));
    let mut lines: Vec<Html> = asked.filter_map(|it| question(scene, it.from, seat, &it.text)).collect();
    if !lines.is_empty() {
        lines.push(say!(scene.words, "kin-answer-in-post"));
    }
    Html::lines(lines)
}

/// The question, for one who has no post prompt left.
pub(crate) fn letter(scene: Scene, from: Seat, to: Seat, text: &str) -> Option<Card> {
    let text = notice::titled(scene.campaign, question(scene, from, to, text)?);
    let tap = Tap::Kin(KinTap::Open(KinPage::Answer(from)));
    Some(Keypad::of(scene.campaign).key(plain!(scene.words, "key-kin-answer"), tap).card(text))
}

/// How the question has fared, for the one who has put it. `answer` is one that is no post.
fn outcome(scene: Scene, seat: Seat, answer: Option<&Prose>) -> Option<Html> {
    let (words, inquiry) = (scene.words, scene.table[seat].inquiry()?);
    let (other, gender) = (scene.writer(inquiry.to), scene.writer_gender(inquiry.to));
    Some(match answer {
        Some(text) => say!(words, "kin-answered", other = other, text = Html::embedded(text, 50)),
        None if inquiry.answered => say!(words, "kin-answered-in-post", other = other, gender = gender),
        None if inquiry.ripe => say!(words, "kin-unanswered", other = other),
        None => say!(words, "kin-waiting", other = other, letter = inquiry.by_letter, part = inquiry.part),
    })
}

fn forgiveness_keys(scene: Scene, tap: fn(KinPage) -> KinTap) -> [(String, Tap); 2] {
    [(plain!(scene.words, "key-kin-forgive"), true), (plain!(scene.words, "key-kin-withhold"), false)]
        .map(|(label, forgiven)| (label, Tap::Kin(tap(KinPage::Forgive(forgiven)))))
}

/// Tells of the answer or of the silence, and offers what is left to decide.
pub(crate) fn answered(scene: Scene, seat: Seat, answer: Option<&Prose>) -> Option<Card> {
    let (open, keypad) = (scene.table[seat].inquiry()?.forgiven.is_none(), &mut Keypad::of(scene.campaign));
    let text = notice::titled(scene.campaign, outcome(scene, seat, answer)?);
    keypad.grid(2, forgiveness_keys(scene, KinTap::Open).into_iter().filter(|_| open));
    Some(keypad.card(Html::paragraphs([text].into_iter().chain(open.then(|| say!(scene.words, "kin-decide"))))))
}

/// Whether they have forgiven, once they have said.
pub(crate) fn forgiveness(scene: Scene, seat: Seat) -> Option<Html> {
    let kin = scene.table[seat].known_kin()?;
    let (other, forgiven) = (scene.who(kin.inquiry?.to), kin.inquiry?.forgiven?);
    Some(say!(scene.words, "kin-decided", kin = kin.name, gender = kin.gender, other = other, forgiven = forgiven))
}

/// What a character's epilogue remembers: who was left of their own, and who came to them with a question.
pub(crate) fn remembered(scene: Scene, seat: Seat) -> Html {
    let (words, table, name) = (scene.words, scene.table, scene.who(seat));
    let all = || scene.game.seats().iter().filter_map(|it| Some((it, table[it].known_kin()?))).zip((0..TURNS).cycle());
    let own = all().filter(|&((from, _), _)| from == seat).map(|((_, kin), turn)| {
        let (gender, relation) = (kin.gender, &kin.relation);
        let left = say!(words, "kin-left", name = name, kin = kin.name, relation = relation, gender = gender);
        let asked = kin.inquiry.map(|it| {
            let (other, answered, forgiven) = (scene.who(it.to), it.answered, it.forgiven == Some(true));
            let asked = say!(words, "kin-own-asked", turn = turn, other = other, answered = answered, gender = gender);
            let o = scene.gender(it.to);
            let end =
                say!(words, "kin-own-end", turn = turn, kin = kin.name, forgiven = forgiven, gender = gender, o = o);
            Html::join([asked].into_iter().chain(it.forgiven.map(|_| end)), " ")
        });
        Html::join([left].into_iter().chain(asked), " ")
    });
    let others = all().filter_map(|((from, kin), turn)| {
        let it = kin.inquiry.filter(|it| it.to == seat && !it.withheld)?;
        let (kinship, gender, answered) = (scene.kinship(from, kin), kin.gender, it.answered);
        let asked = say!(
            words,
            "kin-other-asked",
            turn = turn,
            name = name,
            kin = kin.name,
            kinship = kinship,
            gender = gender,
            answered = answered
        );
        let (g, forgiven) = (scene.gender(seat), it.forgiven == Some(true));
        let end = say!(words, "kin-other-end", turn = turn, name = name, forgiven = forgiven, g = g);
        Some(Html::join([asked].into_iter().chain(it.forgiven.map(|_| end)), " "))
    });
    Html::lines(own.chain(others))
}
