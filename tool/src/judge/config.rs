//! `problem.toml`.

use crate::package::shown;
use crate::process::Limits;
use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::time::Duration;

#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Config {
    pub title: Option<String>,
    pub url: Option<String>,
    pub judge: Option<String>,
    pub time_limit: Option<f64>,
    pub memory_limit_mb: Option<u32>,
    pub compare: Option<Mode>,
    pub tolerance: Option<f64>,
}

#[derive(Clone, Copy, Default, Deserialize, Serialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Lines,
    Tokens,
    Exact,
    Float,
}

pub const FILE_NAME: &str = "problem.toml";
pub const MAX_SECONDS: f64 = 86_400.0;

impl Config {
    pub fn load(folder: &Path) -> Result<Config> {
        let path = folder.join(FILE_NAME);
        if !path.exists() {
            return Ok(Config::default());
        }
        Config::parse(&crate::user_files::read_text(&path)?).with_context(|| shown(&path))
    }

    fn parse(text: &str) -> Result<Config> {
        let config: Config =
            toml::from_str(text).map_err(|e| anyhow!("{}", e.to_string().trim_end()))?;
        ensure!(
            config.time_limit.is_none_or(|seconds| seconds > 0.0 && seconds <= MAX_SECONDS),
            "time_limit must be more than 0 and at most {MAX_SECONDS} seconds"
        );
        ensure!(config.memory_limit_mb != Some(0), "memory_limit_mb must be at least 1");
        ensure!(
            config.tolerance.is_none_or(|tolerance| (0.0..f64::INFINITY).contains(&tolerance)),
            "tolerance must be a finite number, 0 or more"
        );
        Ok(config)
    }

    pub fn limits(&self) -> Limits {
        let cpu = Duration::from_secs_f64(self.time_limit.unwrap_or(2.0));
        // The clock catches a sleeper, with room for a busy machine.
        let wall = 2 * cpu + Duration::from_secs(1);
        Limits { cpu, wall, memory_mb: self.memory_limit_mb.unwrap_or(256).into() }
    }

    pub fn tolerance(&self) -> f64 {
        self.tolerance.unwrap_or(1e-6)
    }
}
