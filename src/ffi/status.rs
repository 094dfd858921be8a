//! `gridwave_status`.

use crate::error::Error;

/// The values are those in include/gridwave.h.
#[derive(Clone, Copy)]
#[repr(i32)]
pub(super) enum Status {
    Ok = 0,
    Working = 1,
    AtGoal = 2,
    NoRoute = -1,
    NotReached = -2,
    Stale = -3,
    NotStarted = -4,
    NoGoal = -5,
    StartBlocked = -6,
    GoalBlocked = -7,
    Outside = -8,
    OuterWall = -9,
    BadPointer = -10,
    BadArgument = -11,
    TooSmall = -12,
    NotInitialised = -13,
}

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        match error {
            Error::NoRoute => Self::NoRoute,
            Error::NotReached => Self::NotReached,
            Error::Stale | Error::SizeChanged { .. } => Self::Stale,
            Error::NotStarted => Self::NotStarted,
            Error::NoGoal => Self::NoGoal,
            Error::StartBlocked(_) => Self::StartBlocked,
            Error::GoalBlocked(_) => Self::GoalBlocked,
            Error::Outside { .. } => Self::Outside,
            Error::OuterWall(_) => Self::OuterWall,
            Error::TooLarge { .. } => Self::TooSmall,
        }
    }
}
