//! The options that say which kinds of hazard are reported.

use cilvm::{HazardKind, Options};

#[derive(clap::Args, Clone, Default)]
pub struct Sought {
    /// Do not report this kind of hazard, such as `leaked-pin`
    #[arg(long, value_name = "KIND", value_delimiter = ',')]
    allow: Vec<HazardKind>,
    /// Also report native blocks that are never freed
    #[arg(long)]
    leaks: bool,
    /// Also hold a pointer or `ref` that is taken from a span to that span
    #[arg(long)]
    strict: bool,
}

impl Sought {
    pub fn is_given(&self) -> bool {
        self.leaks || self.strict || !self.allow.is_empty()
    }

    pub fn extend(&mut self, other: Self) {
        self.allow.extend(other.allow);
        self.leaks |= other.leaks;
        self.strict |= other.strict;
    }

    pub fn kinds(&self) -> Vec<HazardKind> {
        let mut kinds = HazardKind::ALL.to_vec();
        kinds.retain(|kind| !self.allow.contains(kind));
        kinds.retain(|&kind| kind != HazardKind::LeakedMemory || self.leaks);
        kinds
    }

    pub fn add_to(&self, options: Options) -> Options {
        let allowed = self.allow.iter().copied();
        allowed.fold(
            options.report_leaks(self.leaks).strict(self.strict),
            Options::allow,
        )
    }
}
