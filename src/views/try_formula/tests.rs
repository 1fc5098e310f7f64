use super::*;
use crate::model::formula::{FORMS, Lang, Terms};
use crate::model::sizes;
use crate::render::terminal::{self, Window};
use crate::testing::on_screen;

#[test]
fn every_form_fits_a_projector_in_every_language() {
    for (form, &lang) in
        FORMS.iter().flat_map(|form| Lang::ALL.iter().map(move |lang| (form, lang)))
    {
        let shape = Some(sizes::usual(9));
        let formula = Formula::answer(&Terms { form: Some(form), ..Terms::of(lang) }, shape);
        let judgement = Rc::new(Judgement::new(formula, shape));
        for zoom in [false, true] {
            let view = TryView::new(Rc::clone(&judgement), zoom);
            for scene in [0, view.len() / 2, view.len() - 2].map(|frame| view.scene(frame)) {
                let shown = on_screen(&scene, Window { cols: 80, rows: 40 });
                assert!(terminal::fits(&scene, Window::PROJECTOR), "{shown}");
            }
        }
    }
}
