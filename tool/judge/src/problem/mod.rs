//! What a problem has on disk, and what is known about the judges.

mod address;
mod cases;
mod companion;
mod editing;
mod helpers;
pub mod judges;
#[cfg(feature = "layouts")]
pub mod layouts;
mod listing;
mod opened;
mod pairing;
mod rivals;
mod roles;
mod saving;
mod settings;
mod suite;

pub use address::Address;
pub use cases::{Case, named_case, select_cases};
pub use companion::{Sample, Statement};
pub use editing::set_setting;
pub use helpers::{HelperSource, Protocol, find_helper};
pub use listing::find_cases;
pub use opened::Problem;
pub use saving::{CaseSaver, Saved, save_case};
pub use settings::{Comparison, SETTINGS_FILE, SettingWarning, Settings, Tolerance};
pub use suite::Suite;
