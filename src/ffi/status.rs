//! `gridwave_status`.

use crate::error::Error;
use crate::map::RestoreError;
use crate::progress::Progress;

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
    TooManyTurns = -14,
    Erased = -15,
    Damaged = -16,
    Version = -17,
    OtherSize = -18,
    TooCostly = -19,
    InUse = -20,
    HasBlocked = -21,
}

impl From<Progress> for Status {
    fn from(progress: Progress) -> Self {
        match progress {
            Progress::Working => Self::Working,
            Progress::Done => Self::Ok,
        }
    }
}

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        match error {
            Error::NoRoute => Self::NoRoute,
            Error::NotReached => Self::NotReached,
            Error::Stale | Error::SizeChanged { .. } => Self::Stale,
            Error::NotStarted | Error::WrongWay => Self::NotStarted,
            Error::NoGoal => Self::NoGoal,
            Error::StartBlocked(_) => Self::StartBlocked,
            Error::GoalBlocked(_) => Self::GoalBlocked,
            Error::Outside { .. } => Self::Outside,
            Error::OuterWall(_) => Self::OuterWall,
            Error::TooLarge { .. } | Error::BufferTooSmall(_) => Self::TooSmall,
            Error::TooManyTurns => Self::TooManyTurns,
            Error::BadTime(_) | Error::HasWall(_) => Self::BadArgument,
            Error::TooCostly => Self::TooCostly,
        }
    }
}

impl From<RestoreError> for Status {
    fn from(error: RestoreError) -> Self {
        match error {
            RestoreError::Erased => Self::Erased,
            RestoreError::Damaged => Self::Damaged,
            RestoreError::Version(_) => Self::Version,
            RestoreError::TooLarge { .. } => Self::OtherSize,
        }
    }
}
