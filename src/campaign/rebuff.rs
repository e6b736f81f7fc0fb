//! Every reason for which a person's wish is turned down. A rebuff changes nothing.

use crate::rules::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rebuff {
    Rules(Refusal),
    /// The button belongs to a moment that has passed, or to none.
    Stale,
    /// It is so already.
    Already,
    /// The same button twice running. What the first tap began may still want confirming.
    SameTap,
    NotYours,

    NoCampaign,
    BadLink,
    NotBegun,
    Begun,
    Ended,
    NotPlaying,
    NotHost,
    MayNotHost,
    Anonymous,
    OnlyInPrivate,
    TooManyCampaigns {
        limit: usize,
    },
    Crowded {
        limit: usize,
    },
    TooManyKept {
        limit: usize,
    },
    Removed,

    SideFull {
        limit: usize,
    },
    TableFull {
        limit: usize,
    },
    NoPeople,
    OneSided,
    HeldASeat,
    SeatTaken,
    FamilyTaken,
    NoWall,
    NotOfTheClub,
    NoDeadlines,
    NudgedLately {
        minutes: i64,
    },
    HostIsHere,
    UnderReview,
    TooManyTales {
        limit: usize,
    },

    GroupBusy,
    GroupGathering,
    GroupIsOurs,
    NotOfThatSide,
    NoSide,

    NothingAsked,
    TextWanted,
    ButtonsWanted,
    PhotoWanted,
    TooManyPictures {
        limit: usize,
    },
    GalleryFull {
        limit: usize,
    },
    /// Some text could take it, but that is not the question on screen.
    PictureUnaimed,
    Blank,
    NoLetters,
    NameTaken,
    RelationWanted,
    NameIsFinal,
    TooManyRenamings {
        limit: u8,
    },
    CasesMiscounted {
        count: usize,
    },
    CasesUnlike,
    TooLong {
        length: usize,
        limit: usize,
    },
    /// The rest of a text that was too long, which the client has sent as a message of its own.
    Overflow,
    LongAddress {
        limit: usize,
    },
    TooManyPieces {
        limit: usize,
    },
    TooManyChanges {
        limit: u8,
    },
    TooManyRemarks {
        limit: usize,
    },
    TooManyMarks {
        limit: usize,
    },
    NotANumber,
    TooLittle,
    TooMuch {
        most: i32,
    },
    NothingToGive,
    NoGiftsNow,
    NoGiftsYet,
    GiftAcrossTheFront,
    NoTies,
    NothingToCancel,
    OnlyPlayersReply,
    MailNotOpen,
    TooManyLetters {
        limit: usize,
    },
    TooLateToSeal,
    /// The other player has refused this sender.
    Unwelcome,
    TooManyReplies {
        limit: usize,
    },
    TooManyEditions {
        limit: usize,
    },
    NobodyListens,
    TalkOver,
    TooManyWords {
        limit: usize,
    },
    OwnSideOnly,
    SeatAfterBattle,
    NoSecondSeat,
    SayWhat,
    EditIgnored,
    UnknownCommand,
    Unreadable,
    BadPace,
    PaceOutOfRange,
    PaceOutOfOrder,
    BadZone,
    AmbiguousZone,
    BadQuiet,
    NoNames,
    /// In a pasted list.
    BadName {
        line: usize,
    },
    TooManyNames {
        count: usize,
        limit: usize,
    },
}

impl From<Refusal> for Rebuff {
    fn from(refusal: Refusal) -> Self {
        Self::Rules(refusal)
    }
}

impl Rebuff {
    pub(crate) fn unless(self, condition: bool) -> Result<(), Self> {
        if condition { Ok(()) } else { Err(self) }
    }
}
