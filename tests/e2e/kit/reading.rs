//! What a screen means to a player: whether it asks something, and where its buttons lead.

use super::telegram::Message;

const TIMED: [&str; 3] = ["Ответь до", "Срока нет", "Игра на паузе, часы стоят"];
const CONFIRM: &str = "Подтверждаю";
pub(super) const DECLINE: &str = "Не надо";
const SKIP: &str = "Пропустить";
const ONWARD: [&str; 6] = ["Готово", SKIP, CONFIRM, "Взять имя", "Опубликовать", "Оставить как есть"];
pub(super) const BELOW: [&str; 3] = ["Поговорить", "Письмо «если не вернусь»", "Тот, кто остался"];
const RECEIPTS: [&str; 3] = ["Подарок передан.", "Предложение отправлено.", "Связь разорвана."];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lead {
    Onward,
    Back,
    /// What is chosen already. It may leave the message as it is.
    Nowhere,
    /// Leaves the message as it is, and opens a screen of its own below.
    Below,
    /// Takes back what was written.
    Undo,
    Other,
}

/// What a prompt wants instead of a tap.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Blank {
    Photo,
    Story,
    Post,
}

pub(super) fn labels(message: &Message) -> Vec<&str> {
    message.buttons().filter(|button| button.data().is_some()).map(|button| button.label.as_str()).collect()
}

/// An open question tells how long there is to answer, or wants confirming. A reminder only points at one.
pub fn is_question(text: &str, labels: &[&str]) -> bool {
    let timed = || TIMED.iter().any(|words| text.contains(words));
    !labels.is_empty() && (timed() || labels.contains(&CONFIRM)) && !labels.contains(&"Показать вопрос")
}

pub fn asks(message: &Message) -> bool {
    !message.keyboard.is_empty() && is_question(&message.text, &labels(message))
}

/// A question, or a page that was opened over one, such as a gift's.
pub(super) fn is_unfinished(message: &Message) -> bool {
    asks(message) || message.buttons().any(|button| lead(&button.label) == Lead::Back)
}

pub(super) fn lead(label: &str) -> Lead {
    match label {
        _ if ONWARD.iter().any(|word| label.starts_with(word)) => Lead::Onward,
        _ if label.starts_with('←') || label == DECLINE => Lead::Back,
        _ if label.starts_with('✓') => Lead::Nowhere,
        _ if BELOW.contains(&label) => Lead::Below,
        "Убрать последнее сообщение" => Lead::Undo,
        _ => Lead::Other,
    }
}

/// The place of the button that ends a question soonest: one that leads on, or else the first.
pub fn shortest_way(labels: &[&str]) -> usize {
    ONWARD.iter().find_map(|word| labels.iter().position(|label| label.contains(word))).unwrap_or(0)
}

pub(super) fn blank(prompt: &Message) -> Option<Blank> {
    let asked =
        [("Пришли фото", Blank::Photo), ("Напиши историю", Blank::Story), ("Напиши от лица персонажа", Blank::Post)];
    let (_, blank) = asked.into_iter().find(|(words, _)| prompt.text.contains(words))?;
    labels(prompt).contains(&SKIP).then_some(blank)
}

/// A screen off the plain path that waits for typed words.
pub(super) fn wants_words(message: &Message) -> bool {
    let asked =
        ["Напиши письмо", "прочтёт то, что ты напишешь", "О чём спросить", "Ответь одним сообщением", "Своими словами"];
    asked.iter().any(|words| message.text.contains(words))
}

pub fn is_refusal(toast: &str) -> bool {
    !toast.is_empty() && !RECEIPTS.contains(&toast)
}
