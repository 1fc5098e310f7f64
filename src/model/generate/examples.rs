//! Three boards for a first try.

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Example {
    Solved,
    Conflict,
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
