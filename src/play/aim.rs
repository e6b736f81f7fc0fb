//! Where typed text goes: to the message that it replies to, else to the newest question in the person's chat. Where
//! that is unclear, the text is kept and the person is asked.

use super::{Acted, Sender, State, Transacted, records, screens::Screens};
use crate::{
    campaign::{Campaign, CampaignId, Person, PostKind, Rebuff, Received, Screen, Stage},
    card::Card,
    store::Key,
    view::{
        Html, Keypad, Named, Scene, Words, mail, plain, say,
        tap::{Favour, KinPage, Revision, Routing, Tap, digest},
    },
};

/// What a message replies to.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum Reply {
    #[default]
    Nothing,
    /// A button of the replied message, which names its screen.
    Screen(CampaignId, Tap),
    /// Some other message of the bot's.
    News,
}

pub(crate) enum Aim {
    /// `newest` is whether it is the last question in the chat.
    At {
        campaign: CampaignId,
        screen: Option<Screen>,
        newest: bool,
        prose: bool,
    },
    /// Any of these could take it.
    Unclear(Vec<OpenQuestion>),
    Nowhere,
}

pub(crate) struct OpenQuestion {
    campaign: Campaign,
    screen: Screen,
    state: State,
}

impl OpenQuestion {
    fn name(&self) -> (CampaignId, Screen) {
        (self.campaign.id, self.screen)
    }

    pub(crate) fn takes_pictures(&self) -> bool {
        self.state.illustrated().is_some()
    }

    fn label(&self) -> String {
        let words = Words::of(self.campaign.language);
        let name = |seat| Named::character(&self.campaign, seat);
        match self.state {
            State::Talk(with) => plain!(words, "route-talk", name = name(with)),
            State::Favour(Favour::Amounts(to), _) => plain!(words, "route-gift", name = name(to)),
            State::Revising(Revision::Signature) => plain!(words, "route-signature"),
            State::Revising(Revision::Name | Revision::Cases) | State::Creation(Stage::Name) => {
                plain!(words, "route-name")
            }
            State::Creation(Stage::Cases) => plain!(words, "route-cases"),
            State::Creation(Stage::Temper) | State::Revising(Revision::Temper) => plain!(words, "route-temper"),
            State::Creation(_) | State::Revising(_) => plain!(words, "route-story"),
            State::Kin(KinPage::Answer(_)) => plain!(words, "route-kin-answer"),
            State::Kin(KinPage::Question(_)) | State::Asking(..) => plain!(words, "route-kin-question"),
            State::Kin(_) => plain!(words, "key-kin"),
            State::Remark(_) => plain!(words, "route-remark"),
            State::Returning(seat, _) => plain!(words, "route-returning", name = name(seat)),
            State::Bid(_) => plain!(words, "route-bid"),
            State::Writing(PostKind::Reply(thread)) => plain!(words, "route-reply", to = name(thread.addressee)),
            State::Writing(kind @ (PostKind::Letter(_) | PostKind::LastLetter(_))) => {
                Scene::of(&self.campaign).map(|scene| mail::title(scene, kind)).unwrap_or_default()
            }
            State::Post(part) => plain!(words, "route-post", part = part),
            State::Writing(PostKind::Epilogue) => plain!(words, "own-epilogue"),
            State::Writing(kind) => {
                kind.part().map_or_else(|| plain!(words, "last-words"), |part| plain!(words, "route-post", part = part))
            }
            _ => plain!(words, "key-settings"),
        }
    }

    /// Changes with whatever would make the text mean something else.
    fn mark(&self) -> u32 {
        digest(&format!("{:?}", self.state))
    }
}

/// Every open screen that asks something, in the person's latest campaigns.
async fn questions(sender: &Sender, person: &Person) -> Transacted<Vec<OpenQuestion>> {
    let (tx, user, ids) = (&sender.tx, sender.user, person.recent_campaigns());
    tx.prefetch(&ids.iter().flat_map(|&id| [Key::Campaign(id), Key::Dialogue(id, user)]).collect::<Vec<_>>()).await?;
    let mut questions = Vec::new();
    for campaign in records::readable(tx, &ids).await? {
        let open = Screens::load(tx, campaign.id, user).await?.open(&campaign, user);
        let open = open.into_iter().filter(|(screen, _)| *screen != Screen::Panel);
        questions.extend(open.map(|(screen, state)| OpenQuestion { campaign: campaign.clone(), screen, state }));
    }
    Ok(questions)
}

/// `picture` is for a message that may be a portrait.
pub(crate) async fn aim(sender: &Sender, reply: Reply, picture: bool) -> Transacted<Aim> {
    let person = records::person(&sender.tx, sender.user).await?;
    let questions = questions(sender, &person).await?;
    let takes = |it: &OpenQuestion| it.state.takes_text() || (picture && it.state.takes_portrait());
    let find = |name| questions.iter().find(|it| it.name() == name);
    let takers = || questions.iter().filter(|it| takes(it));

    // Questions that have closed give way to a prompt above them, if it is of the same game.
    let newest = match person.questions().next() {
        Some(last) => find(last).or_else(|| {
            let above = person.questions().take_while(|name| name.0 == last.0).find_map(find);
            above.filter(|it| matches!(it.screen, Screen::Prompt(_)))
        }),
        None => takers().next().filter(|it| takers().count() == 1 && !matches!(it.screen, Screen::Talk(_))),
    };
    // Words to another person cannot be taken back, so a message that has just come in does not catch them.
    let rival =
        |it: &OpenQuestion| person.questions().filter_map(find).any(|other| takes(other) && other.name() != it.name());
    let interrupts = |it: &OpenQuestion| matches!(it.screen, Screen::Talk(_)) && !person.chose_last() && rival(it);
    let at = |campaign, screen: Option<Screen>| Aim::At {
        campaign,
        screen,
        newest: newest.is_some_and(|it| (it.campaign.id, Some(it.screen)) == (campaign, screen)),
        prose: screen.and_then(|screen| find((campaign, screen))).is_some_and(|it| it.state.takes_prose()),
    };
    Ok(match (reply, newest) {
        (Reply::Screen(campaign, tap), _) => at(campaign, tap.screen()),
        (Reply::Nothing, Some(it)) if takes(it) && !interrupts(it) => at(it.campaign.id, Some(it.screen)),
        _ if takers().next().is_some() => {
            Aim::Unclear(questions.into_iter().filter(|it| it.state.takes_text()).collect())
        }
        (_, Some(it)) => at(it.campaign.id, Some(it.screen)),
        (_, None) => person.current().map_or(Aim::Nowhere, |campaign| at(campaign, None)),
    })
}

/// Keeps a text, and asks which of the questions it answers: once, however many messages it has come in.
pub(crate) async fn keep(sender: &Sender, questions: &[OpenQuestion], received: &Received) -> Acted {
    if !sender.revise(|person| person.keep(received)).await? {
        return Ok(());
    }
    let &Received { message, ref text, .. } = received;
    let several = records::person(&sender.tx, sender.user).await?.recent_campaigns().len() > 1;
    let words = sender.words().await?;
    let mut card =
        Card::from(say!(words, "route-question", text = Html::text(crate::campaign::text::split(text.text(), 80).0)));
    for question in questions.iter().take(Person::QUESTIONS) {
        let title = &question.campaign.war.title;
        let label = plain!(words, "key-route", what = question.label(), several = several, title = title);
        let tap = Tap::Route(message, Routing::To(question.screen, question.mark()));
        card.keyboard.extend(Keypad::of(&question.campaign).key(label, tap).rows());
    }
    let nowhere = Tap::Route(message, Routing::Nowhere);
    card.keyboard.extend(Keypad::default().key(plain!(words, "key-route-nowhere"), nowhere).rows());
    if sender.tapped.is_some() {
        sender.show(card)
    } else {
        sender.insist(card)
    }
    Ok(())
}

/// The kept text's messages, if the question that the button was drawn for is still there to take it.
pub(crate) async fn take_kept(
    sender: &Sender,
    campaign: Option<CampaignId>,
    message: i32,
    routing: Routing,
) -> Acted<Option<Vec<Received>>> {
    let parts = sender.revise(|person| person.take_kept(message)).await?;
    Rebuff::Stale.unless(!parts.is_empty())?;
    let Routing::To(screen, mark) = routing else {
        sender.show(say!(sender.words().await?, "route-dropped"));
        return Ok(None);
    };
    let mut questions = questions(sender, &records::person(&sender.tx, sender.user).await?).await?;
    questions.retain(|it| it.state.takes_text());
    match questions.iter().find(|it| (Some(it.campaign.id), it.screen, it.mark()) == (campaign, screen, mark)) {
        Some(it) => {
            sender.show(say!(sender.words().await?, "route-chosen", what = it.label(), title = it.campaign.war.title));
            Ok(Some(parts))
        }
        None => {
            sender.refuse(sender.words().await?, Rebuff::Stale);
            for part in &parts {
                keep(sender, &questions, part).await?;
            }
            Ok(None)
        }
    }
}
