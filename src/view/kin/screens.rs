//! The screens on which the one left behind is named, asks, and forgives or does not.

use super::{RELATIONS, forgiveness, forgiveness_keys, outcome, question};
use crate::{
    campaign::{Cases, Gender, Kin, KinQuestion, Language, Phase, Standing, text::Field},
    card::Card,
    rules::Seat,
    view::{
        Html, Keypad, Scene,
        narration::Hand,
        plain, say,
        tap::{KinPage, KinTap, Tap, digest},
    },
};

const READY_QUESTIONS: u8 = 3;

pub(crate) fn is_open(scene: Scene, seat: Seat, page: KinPage) -> bool {
    let (role, inquiry) = (&scene.table[seat], scene.table[seat].inquiry());
    match page {
        _ if scene.campaign.phase() == Phase::Cancelled => false,
        KinPage::Answer(from) => scene.table.inquiry(from, seat).is_some_and(|it| it.by_letter && !it.answered),
        _ if scene.game[seat].in_play() => false,
        KinPage::Main => role.named_kin().is_some(),
        KinPage::Relations => role.named_kin().is_none(),
        KinPage::Review => role.kin.as_ref().is_some_and(|kin| kin.standing == Standing::Draft),
        KinPage::Cases => role.kin.is_some() && scene.campaign.language == Language::Ru,
        KinPage::Whom | KinPage::Question(_) => role.known_kin().is_some() && inquiry.is_none(),
        KinPage::Forgive(_) => inquiry.is_some_and(|it| it.ripe && it.forgiven.is_none()),
    }
}

/// The page that the others lead back to.
pub(crate) fn home(scene: Scene, seat: Seat) -> KinPage {
    let open = [KinPage::Main, KinPage::Review].into_iter().find(|&page| is_open(scene, seat, page));
    open.unwrap_or(KinPage::Relations)
}

pub(crate) fn ready_question(scene: Scene, hand: Hand, number: u8) -> Option<String> {
    (number < READY_QUESTIONS).then(|| plain!(scene.words, "key-kin-question", hand = hand, number = number))
}

fn show(page: KinPage) -> Tap {
    Tap::Kin(KinTap::Show(page))
}

/// `asked` is the seat's own question, or on the page of an answer the one to be answered.
pub(crate) fn card(
    scene: Scene,
    seat: Seat,
    page: KinPage,
    hands: &[(Seat, Hand)],
    asked: Option<&KinQuestion>,
) -> Option<Card> {
    let (words, kin, keypad) = (scene.words, scene.table[seat].kin.as_deref(), &mut Keypad::of(scene.campaign));
    let (text, back) = match page {
        KinPage::Main => return Some(main(scene, seat, kin?, hands, asked)),
        KinPage::Relations => {
            let label = |number| Html::escape(&plain!(words, "kin-relation", number = number)).capitalised().to_text();
            keypad
                .grid(2, (0..RELATIONS.len() as u8).map(|number| (label(number), Tap::Kin(KinTap::Relation(number)))));
            (say!(words, "kin-choose", name = scene.who(seat), limit = Field::Name.limit()), Tap::Kin(KinTap::Close))
        }
        KinPage::Review => (review(scene, seat, kin?, keypad), show(KinPage::Relations)),
        KinPage::Cases => {
            keypad.key(plain!(words, "key-unchanging"), Tap::Kin(KinTap::Unchanging));
            (say!(words, "creation-ask-cases", name = scene.kin(kin?), limit = Cases::LIMIT), show(home(scene, seat)))
        }
        KinPage::Whom => {
            keypad.grid(1, hands.iter().map(|&(to, _)| (scene.name(to).to_owned(), show(KinPage::Question(to)))));
            let lines = hands.iter().map(|&(to, hand)| {
                let (other, gender, home) = (scene.name(to), scene.gender(to), scene.game[to].home);
                let (side, foe) = (scene.side(home), home != scene.game[seat].home);
                say!(words, "kin-hand", other = other, hand = hand, gender = gender, side = side, foe = foe)
            });
            (Html::paragraphs([say!(words, "kin-whom"), Html::lines(lines)]), show(KinPage::Main))
        }
        KinPage::Question(to) => {
            let &(_, hand) = hands.iter().find(|it| it.0 == to)?;
            let key = |number| Some((ready_question(scene, hand, number)?, Tap::Kin(KinTap::Ready(to, number))));
            keypad.grid(1, (0..READY_QUESTIONS).filter_map(key));
            (say!(words, "kin-question", other = scene.writer(to), limit = Field::Remark.limit()), show(KinPage::Whom))
        }
        KinPage::Forgive(forgiven) => {
            keypad.danger(plain!(words, "key-confirm"), Tap::Kin(KinTap::Forgive(forgiven)));
            let other = scene.who(kin?.inquiry?.to);
            (say!(words, "kin-forgive", other = other, forgiven = forgiven), show(KinPage::Main))
        }
        KinPage::Answer(from) => {
            let invitation = say!(words, "kin-answer-ask", limit = Field::Speech.limit());
            (Html::paragraphs([question(scene, from, seat, &asked?.text)?, invitation]), Tap::Kin(KinTap::Close))
        }
    };
    Some(keypad.key(plain!(words, "key-back"), back).card(text))
}

/// A question before it goes.
pub(crate) fn preview(scene: Scene, seat: Seat, to: Seat, text: &str) -> Option<Card> {
    let (words, keypad) = (scene.words, &mut Keypad::of(scene.campaign));
    keypad.danger(plain!(words, "key-confirm"), Tap::Kin(KinTap::Ask(to, digest(text))));
    keypad.key(plain!(words, "key-back"), show(KinPage::Question(to)));
    Some(keypad.card(Html::paragraphs([question(scene, seat, to, text)?, say!(words, "kin-confirm")])))
}

fn heading(scene: Scene, seat: Seat, kin: &Kin) -> Html {
    say!(scene.words, "kin-heading", kin = kin.name, kinship = scene.kinship(seat, kin))
}

fn cases_key(scene: Scene, seat: Seat) -> Option<(String, Tap)> {
    is_open(scene, seat, KinPage::Cases).then(|| (plain!(scene.words, "key-revise-cases"), show(KinPage::Cases)))
}

fn review(scene: Scene, seat: Seat, kin: &Kin, keypad: &mut Keypad) -> Html {
    let (words, mark) = (scene.words, digest(&kin.name));
    keypad.key(plain!(words, "key-done"), Tap::Kin(KinTap::Name(mark)));
    let other = if kin.gender == Gender::Male { Gender::Female } else { Gender::Male };
    let change = match kin.ready {
        Some(_) => (plain!(words, "key-kin-rename"), KinTap::Rename(mark)),
        None => (plain!(words, "key-kin-gender", gender = other), KinTap::Gender(other)),
    };
    keypad.grid(2, [(change.0, Tap::Kin(change.1))].into_iter().chain(cases_key(scene, seat)));
    Html::paragraphs([heading(scene, seat, kin), say!(words, "kin-review", kin = scene.kin(kin), gender = kin.gender)])
}

fn main(scene: Scene, seat: Seat, kin: &Kin, hands: &[(Seat, Hand)], asked: Option<&KinQuestion>) -> Card {
    let (words, keypad) = (scene.words, &mut Keypad::of(scene.campaign));
    let answer = asked.and_then(|it| it.answer.as_ref()).map(|(text, _)| text);
    let mut state = Vec::from_iter(asked.map(|it| say!(words, "kin-quote", question = it.text)));
    state.extend(outcome(scene, seat, answer).into_iter().chain(forgiveness(scene, seat)));
    if kin.standing == Standing::Named {
        state.push(say!(words, "kin-secret"));
    } else if is_open(scene, seat, KinPage::Forgive(true)) {
        keypad.grid(2, forgiveness_keys(scene, KinTap::Show));
        state.push(say!(words, "kin-decide"));
    } else if kin.inquiry.is_none() && hands.is_empty() {
        state.push(say!(words, "kin-nobody"));
    } else if kin.inquiry.is_none() {
        keypad.key(plain!(words, "key-kin-ask"), show(KinPage::Whom));
        state.push(say!(words, "kin-move"));
    }
    keypad.grid(2, cases_key(scene, seat).into_iter().chain([(plain!(words, "key-done"), Tap::Kin(KinTap::Close))]));
    let about = Html::lines([heading(scene, seat, kin), say!(words, "kin-about", portrait = kin.portrait)]);
    keypad.card(Html::paragraphs([about].into_iter().chain(state).chain([say!(words, "kin-later")])))
}
