//! `explain completions` and `explain man`, made from the same definitions as `--help`.
//!
//! Both are built in a buffer, because the generators panic on a closed pipe.

use std::path::Path;

use anyhow::Result;
use clap::{Args, Command};
use clap_complete::Shell;
use clap_mangen::Man;

use super::format::Format;
use super::output::Output;
use super::{Exit, work};

#[derive(Debug, Args)]
pub struct CompletionsArgs {
    /// The shell to complete for
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn completions(args: &CompletionsArgs, mut program: Command, output: &Output) -> Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, "explain", &mut script);
    let endings: &[&str] = match args.shell {
        Shell::Zsh => &["zsh", "sh"],
        Shell::Fish => &["fish"],
        Shell::Elvish => &["elv"],
        Shell::PowerShell => &["ps1"],
        _ => &["bash", "sh"],
    };
    let is_earlier_script = |file: &Path| {
        let (old, new) = (work::opening(file), String::from_utf8_lossy(&script));
        let starts_alike = old.lines().take(2).eq(new.lines().take(2));
        old.is_empty() || (starts_alike && old.contains("explain"))
    };
    output.allow_source(&format!("completions {}", args.shell), endings, is_earlier_script)?;
    output.write(|out| Ok(out.write_all(&script)?))?;
    Ok(Exit::Fine)
}

/// One page for everything, since no page is installed for the commands to refer to.
pub fn man(program: Command, output: &Output) -> Result<Exit> {
    output.format("man", &[Format::Text])?;
    let mut page = Vec::new();
    let whole = Man::new(program.clone());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    for command in program.get_subcommands() {
        let name = format!("explain {}", command.get_name());
        let part = Man::new(command.clone().bin_name(&name).disable_help_flag(true));
        let mut text = Vec::new();
        part.render_synopsis_section(&mut text)?;
        part.render_description_section(&mut text)?;
        part.render_options_section(&mut text)?;
        page.extend(format!(".SH {}\n", name.to_uppercase()).bytes());
        page.extend(String::from_utf8_lossy(&text).replace(".SH ", ".SS ").bytes());
    }
    let examples = program.get_before_help().map(ToString::to_string).unwrap_or_default();
    // Its first line is a heading, which the page has already.
    let examples = examples.split_once('\n').unwrap_or_default().1.replace('-', "\\-");
    page.extend(format!(".SH EXAMPLES\n.nf\n{examples}\n.fi\n").bytes());
    whole.render_extra_section(&mut page)?;
    output.write(|out| Ok(out.write_all(&page)?))?;
    Ok(Exit::Fine)
}
