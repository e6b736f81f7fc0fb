//! An answer in words: one given, or the one that silence gives.

use crate::{
    rules::{
        Answer, BOND_PRICE, Bearing, Decision, LifeChoice, Occupation, Order, Question, Rules, Seat, Sentence, Verdict,
    },
    view::{Html, Named, Scene, say},
};

pub(super) fn summary(scene: Scene, decision: Decision, answer: Answer) -> Html {
    let (words, yes) = (scene.words, answer == Answer::Yes);
    let name = |seat: Seat| scene.who(seat);
    match (decision.question, answer) {
        (_, Answer::Life(choice)) => life(scene, choice),
        (_, Answer::Loss(loss)) => Html::escape(&words.changes(loss.changes())),
        (_, Answer::Bid(bid)) => say!(words, "answer-bid", bid = bid),
        (_, Answer::Plan(plan)) => {
            let deputy = plan.deputy.map(|deputy| say!(words, "answer-deputy", name = name(deputy)));
            let fighters = say!(words, "answer-plan", names = scene.who(plan.fighters), count = plan.fighters.len());
            Html::join([fighters].into_iter().chain(deputy), "; ")
        }
        (_, Answer::Order(Order::Fight(bearing)) | Answer::Penal(bearing)) => fight(scene, bearing),
        (_, Answer::Order(Order::Flee(flight))) => say!(words, "answer-flee", flight = flight),
        (Question::Sentence { deserter, .. }, Answer::Sentence(sentence)) => match sentence {
            Sentence::Shoot => say!(words, "answer-shoot", name = name(deserter)),
            Sentence::Ask(shooter) => say!(words, "answer-ask", name = name(deserter), shooter = name(shooter)),
            Sentence::Camp => say!(words, "answer-camp", name = name(deserter)),
            Sentence::Penal => say!(words, "answer-penal", name = name(deserter)),
        },
        (Question::Verdict { prisoner }, Answer::Verdict(verdict)) => match verdict {
            Verdict::Release => say!(words, "answer-release", name = name(prisoner)),
            Verdict::Camp => say!(words, "answer-camp", name = name(prisoner)),
            Verdict::Offer(threat) => say!(words, "answer-offer", name = name(prisoner), threat = threat),
            Verdict::Execution => say!(words, "answer-execute", name = name(prisoner)),
        },
        (Question::Verdict { prisoner }, Answer::Exchange(other)) => {
            say!(words, "answer-exchange", yes = true, name = name(prisoner), other = name(other))
        }
        (Question::Exchange { offered, asked, .. }, _) => {
            say!(words, "answer-exchange", yes = yes, name = name(asked), other = name(offered))
        }
        (Question::Offer { .. }, Answer::Silence) => say!(words, "answer-offer-ran-out"),
        (_, Answer::Call(comrade)) => say!(words, "answer-call", name = name(comrade)),
        (_, Answer::GiveUp) => say!(words, "answer-give-up"),
        (_, Answer::Camp(strain)) => say!(words, "answer-strain", stat = strain.stat()),
        (_, Answer::Silence) => say!(words, "answer-silence"),
        (Question::Proposal { from, bond }, _) => {
            say!(words, "answer-proposal", yes = yes, name = name(from), bond = bond)
        }
        (Question::Shoot { deserter }, _) => say!(words, "answer-shooter", yes = yes, name = name(deserter)),
        (Question::Rescue { exposed }, _) => say!(words, "answer-rescue", yes = yes, name = name(exposed)),
        (Question::Offer { threat }, _) => say!(words, "answer-cooperate", yes = yes, threat = threat),
        (Question::Execution { prisoner }, _) => say!(words, "answer-execution", yes = yes, name = name(prisoner)),
        _ => Html::default(),
    }
}

fn fight(scene: Scene, Bearing { stance, toll }: Bearing) -> Html {
    say!(scene.words, "answer-fight", stance = stance, toll = scene.words.changes(&[toll.change()]))
}

pub(super) fn life(scene: Scene, choice: LifeChoice) -> Html {
    let words = scene.words;
    let about = |seat: Option<Seat>, with: &dyn Fn(Named) -> Html| seat.map(|seat| with(scene.who(seat)));
    let (occupation, detail) = match choice.occupation {
        None => (say!(words, "answer-no-occupation"), None),
        Some(Occupation::Climb { victim }) => {
            (say!(words, "climb"), about(victim, &|name| say!(words, "answer-victim", name = name)))
        }
        Some(Occupation::Serve { employer }) => {
            (say!(words, "work"), about(Some(employer), &|name| say!(words, "answer-employer", name = name)))
        }
        Some(Occupation::Toil { strain }) => {
            (say!(words, "work"), Some(say!(words, "answer-toil", stat = strain.stat())))
        }
        Some(Occupation::Help { strain, aid }) => {
            let aid = aid.map(|aid| say!(words, "answer-aid", name = scene.who(aid.to), stat = aid.need.stat()));
            let price = Html::escape(&words.changes(&[(strain.stat(), -2)]));
            (say!(words, "help"), Some(Html::join([price].into_iter().chain(aid), "; ")))
        }
        Some(Occupation::Soldier) => (say!(words, "soldier"), None),
    };
    let quoted = |name| say!(words, "quoted", text = name);
    let occupation = match (choice.occupation, detail) {
        (None, _) => occupation,
        (_, None) => quoted(occupation),
        (_, Some(detail)) => say!(words, "answer-detailed", choice = quoted(occupation), detail = detail),
    };
    let extras = [
        choice.drink.then(|| quoted(say!(words, "drink"))),
        choice.care.then(|| quoted(say!(words, "care"))),
        (choice.bonds > 0)
            .then(|| say!(words, "answer-bonds", amount = choice.bonds, victory = choice.bonds / BOND_PRICE)),
    ];
    Html::join([occupation].into_iter().chain(extras.into_iter().flatten()), ", ")
}

/// One sentence on what a missed deadline will do.
pub(super) fn silence(scene: Scene, decision: Decision) -> Html {
    let (words, default) = (scene.words, scene.game.default_answer(decision));
    match (decision.question, default) {
        (Question::Creation, _) => say!(words, "silence-creation"),
        (Question::Post, _) => say!(words, "silence-post"),
        (Question::Life, _) => say!(words, "silence-life"),
        (Question::Bid, _) => say!(words, "silence-bid"),
        (Question::Plan, _) => say!(words, "silence-plan"),
        (Question::Sentence { .. }, _) => say!(words, "silence-sentence"),
        (Question::Verdict { .. }, _) => say!(words, "silence-verdict"),
        (Question::Rescue { .. }, _) if scene.game.rules() == Rules::V1 => say!(words, "silence-rescue"),
        (Question::Rescue { .. }, _) => say!(words, "silence-no-help"),
        (Question::Offer { .. }, Answer::Silence) => say!(words, "silence-offer-runs-out"),
        (Question::Offer { threat }, _) => say!(words, "silence-offer", threat = threat),
        (_, Answer::Order(Order::Fight(Bearing { toll, .. })) | Answer::Penal(Bearing { toll, .. })) => {
            say!(words, "silence-order", toll = words.changes(&[toll.change()]))
        }
        (_, Answer::No) => say!(words, "silence-no"),
        _ => say!(words, "silence", answer = summary(scene, decision, default)),
    }
}
