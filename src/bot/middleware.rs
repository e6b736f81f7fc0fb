//! What surrounds the endpoints: finding the campaign and the screen that an input is for, and ending the session.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::ControlFlow,
    sync::Arc,
};

use dptree::{Cont, HandlerSignature, di::DependencyMap};
use teloxide::{dispatching::UpdateHandler, types::Update};
use tokio::sync::Mutex;

use super::{
    command::Command,
    dialogue, enclosures,
    input::{self, Input, Tapped, Typed},
};
use crate::{
    campaign::{CampaignId, Rebuff, Received, Screen},
    play::{self, Acted, ActionError, Aim, Reply, Sender, Session, State},
    view::{
        link::{Door, Link},
        say,
        tap::{GroupTap, Press, Routing, Tap},
    },
};

type Next = Cont<'static, Acted>;

fn middleware<Run: Future<Output = Acted> + Send + 'static>(
    run: fn(DependencyMap, Next) -> Run,
) -> UpdateHandler<ActionError> {
    let (obligations, guaranteed_outcomes, conditional_outcomes) = (BTreeMap::new(), BTreeSet::new(), BTreeSet::new());
    let signature = HandlerSignature::Other { obligations, guaranteed_outcomes, conditional_outcomes, continues: true };
    dptree::from_fn(move |deps, next| async move { ControlFlow::Break(run(deps, next).await) }, signature)
}

async fn proceed(deps: DependencyMap, next: Next) -> Acted {
    next(deps).await.break_value().unwrap_or(Ok(()))
}

/// A refusal undoes whatever was done, and is explained.
pub(super) fn explain_refusals() -> UpdateHandler<ActionError> {
    middleware(|mut deps, next| async move {
        let (sender, reply) = (deps.get::<Sender>(), input::reply(&deps.get::<Update>()));
        if let Some(Input::CommandOrText(command, typed)) = deps.try_get::<Input>().as_deref().cloned() {
            let prose =
                matches!(play::aim(&sender, reply, false).await?, Aim::At { prose: true, .. } | Aim::Unclear(_));
            deps.insert(if prose { Input::Text(typed) } else { Input::Command(command) });
        }
        deps.insert(reply);
        match proceed(deps, next).await {
            Err(ActionError::Refused(rebuff)) => {
                sender.tx.rollback();
                sender.refuse(sender.words().await?, rebuff);
                Ok(())
            }
            outcome => outcome,
        }
    })
}

/// Where an input goes.
struct Address {
    campaign: CampaignId,
    screen: Option<Screen>,
    /// What to say if the campaign is not there for this person.
    missing: Rebuff,
    /// The screen is the last question in the chat, and can be repeated without changing their order.
    newest: bool,
}

/// Gives the endpoints the session, the screen's `Dialogue` and its `State`.
pub(super) fn enter_dialogue() -> UpdateHandler<ActionError> {
    middleware(|mut deps, next| async move {
        let (mut sender, mut input) = ((*deps.get::<Sender>()).clone(), (*deps.get::<Input>()).clone());
        let reply = *deps.get::<Reply>();
        let Some(address) = locate(&mut sender, &mut input, reply).await? else { return Ok(()) };
        let mut session = Session::load(&sender, address.campaign, address.screen).await?.ok_or(address.missing)?;
        let admitted = admit(&mut session, &input, address.missing).await;
        let (state, session) = (state(&session, &input, reply), Arc::new(Mutex::new(session)));
        let unwrapped = match admitted {
            Ok(()) => enclosures::unwrap(&*session.lock().await, &mut input, &state).await,
            Err(refused) => Err(refused),
        };
        let outcome = match unwrapped {
            Ok(input) => {
                deps.insert_container(dptree::deps![
                    dialogue::of(&session),
                    Arc::clone(&session),
                    sender.clone(),
                    state,
                    input
                ]);
                proceed(deps, next).await
            }
            Err(refused) => Err(refused),
        };
        let session = Arc::into_inner(session).expect("the endpoints keep nothing").into_inner();
        let (refused, title) = (outcome.is_err(), session.campaign().war.title.clone());
        match outcome {
            Ok(()) => session.close().await?,
            Err(ActionError::Refused(rebuff)) => {
                session.refuse(rebuff, address.newest && rebuff != Rebuff::Overflow).await?
            }
            failed => return failed,
        }
        if refused && matches!(input, Input::Command(ref command) if !matches!(command, Command::Start(_))) {
            name_current_game(&sender, &title).await?;
        }
        note(&sender, &input, refused).await
    })
}

/// A refused command may have been meant for another game.
async fn name_current_game(sender: &Sender, title: &str) -> Acted {
    if sender.is_private() && play::person(&sender.tx, sender.user).await?.recent_campaigns().len() > 1 {
        sender.send(say!(sender.words().await?, "route-current", title = title));
    }
    Ok(())
}

/// None if the input has been dealt with already.
async fn locate(sender: &mut Sender, input: &mut Input, reply: Reply) -> Acted<Option<Address>> {
    let at = |campaign: Option<CampaignId>, screen, missing| {
        Ok(Some(Address { campaign: campaign.ok_or(missing)?, screen, missing, newest: false }))
    };
    let (typed, picture) = match input {
        &mut Input::Tap(Tapped { press, .. }) => {
            let campaign = press.campaign.map(|(id, _)| id);
            let Tap::Route(message, routing) = press.tap else {
                return at(campaign, press.tap.screen(), Rebuff::Stale);
            };
            Rebuff::NotYours.unless(sender.is_private())?;
            let (Some(kept), Routing::To(screen, _)) =
                (play::take_kept(sender, campaign, message, routing).await?, routing)
            else {
                return Ok(None);
            };
            (*sender, *input) =
                (sender.untapped(), Input::Text(Typed { message, prose: Received::joined(&kept), kept }));
            return at(campaign, Some(screen), Rebuff::Stale);
        }
        Input::Shared(request, _) => {
            return at(Some(play::team_chats::requester(sender, *request).await?.0), None, Rebuff::Stale);
        }
        Input::Command(Command::Start(link)) => {
            let link = Link::parse(link).ok_or(Rebuff::BadLink)?;
            let screen = match link.door {
                Door::Host => Some(Screen::Panel),
                Door::Reply(_) => Some(Screen::Aside),
                _ => None,
            };
            return at(Some(link.campaign), screen, Rebuff::BadLink);
        }
        Input::Command(Command::Cancel) => (None, true),
        Input::Command(command) => {
            let screen = match command {
                Command::Tell(_) if sender.is_private() => Some(Screen::Aside),
                Command::Give | Command::Break | Command::Post => Some(Screen::Aside),
                Command::Host => Some(Screen::Panel),
                _ => None,
            };
            let replied = if let Reply::Screen(campaign, _) = reply {
                Some(campaign).filter(|_| sender.is_private())
            } else {
                None
            };
            return at(replied.or(sender.current_campaign().await?), screen, Rebuff::NoCampaign);
        }
        Input::Text(typed) => (Some(typed.clone()), false),
        Input::Enclosure(enclosure) => {
            enclosure.first = !play::person(&sender.tx, sender.user).await?.has_answered(enclosure.album);
            if !enclosure.first && enclosure.caption.is_none() {
                return Ok(None);
            }
            (enclosure.caption.clone(), enclosure.picture.is_some())
        }
        _ => return Ok(None),
    };
    let aim = play::aim(sender, reply, picture).await?;
    if let (Aim::Unclear(questions), Input::Enclosure(enclosure)) = (&aim, &*input)
        && picture
        && questions.iter().any(|question| question.takes_pictures())
    {
        if enclosure.first {
            sender.refuse(sender.words().await?, Rebuff::PictureUnaimed);
        }
        if typed.is_none() {
            return note(sender, input, false).await.map(|()| None);
        }
    }
    match (aim, typed) {
        (Aim::At { campaign, screen, newest, .. }, _) => {
            Ok(Some(Address { campaign, screen, missing: Rebuff::Ended, newest }))
        }
        (Aim::Unclear(questions), Some(typed)) if !questions.is_empty() => {
            play::keep(sender, &questions, &typed.received(sender.sent)).await?;
            note(sender, input, false).await.map(|()| None)
        }
        _ => at(sender.current_campaign().await?, None, Rebuff::NoCampaign),
    }
}

/// A link or a picked group brings its own right to be there.
async fn admit(session: &mut Session, input: &Input, missing: Rebuff) -> Acted {
    let Sender { tx, user, sent, .. } = &session.sender;
    Ok(match *input {
        Input::Tap(Tapped { press, .. }) if matches!(press.tap, Tap::Group(GroupTap::Bind(_))) => Ok(()),
        Input::Tap(Tapped { press, mark }) => session.vet(press.tap, press.campaign.map_or(0, |(_, era)| era), mark),
        Input::Shared(..) | Input::Command(Command::Start(_)) => Ok(()),
        _ if !session.sender.is_private() => missing.unless(session.group().is_some()),
        _ if session.campaign().member(*user).is_none() => Err(missing),
        Input::Text(_) => Rebuff::Overflow.unless(!play::person(tx, *user).await?.continues_refused(*sent)),
        _ => Ok(()),
    }?)
}

/// A prompt's own button, or a text's, leads to its screen whatever has been opened since.
fn state(session: &Session, input: &Input, reply: Reply) -> State {
    match (input, reply) {
        (&Input::Tap(Tapped { press, .. }), _) if matches!(press.tap, Tap::Move(..)) => session.state().behind(),
        (&Input::Tap(Tapped { press: Press { tap: Tap::Write(kind, _), .. }, .. }), _)
        | (Input::Text(_) | Input::Enclosure(_), Reply::Screen(_, Tap::Write(kind, _))) => {
            State::Writing(kind).surviving(session.campaign(), session.user())
        }
        (Input::Text(_) | Input::Enclosure(_), Reply::Screen(_, Tap::Mail(tap))) => {
            tap.draft().map(State::Writing).unwrap_or_default().surviving(session.campaign(), session.user())
        }
        _ => session.state(),
    }
}

/// Notes what is needed to understand the person's next message: an edit, the rest of an album or of a long text.
async fn note(sender: &Sender, input: &Input, refused: bool) -> Acted {
    let (typed, album) = match input {
        Input::Text(typed) => (Some(typed.clone()), None),
        Input::Command(Command::Say(text)) if refused => {
            (Some(Typed { message: 0, prose: text.as_str().into(), kept: Vec::new() }), None)
        }
        Input::Enclosure(enclosure) => (enclosure.caption.clone(), enclosure.album),
        _ => return Ok(()),
    };
    let revision = sender.revise(|person| {
        person.note_album(album);
        match typed {
            Some(typed) if refused => person.note_refused(typed.prose.length(), sender.sent),
            Some(typed) => drop(person.remember(typed.message, typed.prose.digest())),
            None => {}
        }
    });
    Ok(revision.await?)
}
