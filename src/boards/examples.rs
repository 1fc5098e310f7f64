//! Three boards for a first try.

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Example {
    /// Nothing is wrong
    Solved,
    /// One wrong value, which spoils its row, its column and its box
    Conflict,
    /// Good rows and columns, bad boxes
    Latin,
}

impl Example {
    pub fn text(self) -> &'static str {
        match self {
            Self::Solved => {
                "581649372 623587941 497123658 \
                 734962815 965814237 218735469 \
                 172496583 356278194 849351726"
            }
            Self::Conflict => {
                "581649372 623587941 497123658 \
                 734962815 965814237 218735489 \
                 172496583 356278194 849351726"
            }
            Self::Latin => {
                "581649372 623587941 497123658 \
                 734952816 965814237 218735469 \
                 172496583 356278194 849361725"
            }
        }
    }
}
