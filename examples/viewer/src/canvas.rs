//! Anti-aliased shapes and text, in units that grow with the window.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont};
use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, Paint, Path, PathBuilder, Pixmap, RadialGradient, Rect,
    SpreadMode, Stroke, Transform,
};

use crate::theme::Colour;

pub type Spot = (f32, f32);

#[derive(Clone, Copy)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn square((x, y): Spot, side: f32) -> Area {
        Area { x: x - side / 2.0, y: y - side / 2.0, width: side, height: side }
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn centre(self) -> Spot {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn contains(self, (x, y): Spot) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn inset(self, by: f32) -> Area {
        Area { x: self.x + by, y: self.y + by, width: self.width - 2.0 * by, height: self.height - 2.0 * by }
    }

    /// One of `count` equal columns with `gap` between them.
    pub fn column(self, index: usize, count: usize, gap: f32) -> Area {
        let step = (self.width + gap) / count as f32;
        Area { x: self.x + step * index as f32, width: step - gap, ..self }
    }
}

/// How text looks. It is centred on its spot unless told otherwise.
#[derive(Clone, Copy)]
pub struct Style {
    size: f32,
    colour: Colour,
    bold: bool,
    /// The share of the text that is left of its spot.
    anchor: f32,
}

impl Style {
    pub fn new(size: f32, colour: Colour) -> Style {
        Style { size, colour, bold: false, anchor: 0.5 }
    }

    pub fn bold(self) -> Style {
        Style { bold: true, ..self }
    }

    pub fn left(self) -> Style {
        Style { anchor: 0.0, ..self }
    }

    pub fn right(self) -> Style {
        Style { anchor: 1.0, ..self }
    }

    pub fn width(self, text: &str) -> f32 {
        let font = self.font().as_scaled(self.size);
        text.chars().map(|letter| font.h_advance(font.glyph_id(letter))).sum()
    }

    /// Smaller, if `text` would be wider than `width`.
    pub fn fitted(self, text: &str, width: f32) -> Style {
        Style { size: self.size * (width / self.width(text)).min(1.0), ..self }
    }

    /// As much of `text` as `width` holds.
    pub fn cut(self, text: &str, width: f32) -> String {
        if self.width(text) <= width {
            text.into()
        } else {
            format!("{}…", self.start_of(text, width - self.width("…")))
        }
    }

    /// At least one letter.
    fn start_of(self, text: &str, width: f32) -> &str {
        let mut ends = text.char_indices().map(|(end, _)| end).skip(1).chain([text.len()]).peekable();
        let first = ends.peek().copied().unwrap_or_default();
        &text[..ends.take_while(|&end| self.width(&text[..end]) <= width).last().unwrap_or(first)]
    }

    fn font(self) -> &'static FontRef<'static> {
        static FONTS: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
            [dejavu::sans::regular(), dejavu::sans::bold()]
                .map(|bytes| FontRef::try_from_slice(bytes).expect("the built-in font is valid"))
        });
        &FONTS[usize::from(self.bold)]
    }
}

pub struct Canvas {
    pixmap: Pixmap,
    /// Pixels in a unit.
    scale: f32,
}

impl Canvas {
    /// `None` if there are no pixels.
    pub fn new((width, height): (usize, usize), scale: f32, background: Colour) -> Option<Canvas> {
        let mut pixmap = Pixmap::new(width as u32, height as u32)?;
        pixmap.fill(color(background));
        Some(Canvas { pixmap, scale })
    }

    pub fn pixels(&self) -> Vec<u32> {
        let pixels = self.pixmap.pixels().iter();
        pixels.map(|pixel| u32::from_be_bytes([0, pixel.red(), pixel.green(), pixel.blue()])).collect()
    }

    /// A rectangle with round corners. Its edges fall between pixels, so they are sharp.
    pub fn card(&mut self, area: Area, radius: f32, colour: Colour) {
        let [left, top, right, bottom] = [area.x, area.y, area.right(), area.bottom()]
            .map(|edge| (edge * self.scale).round() / self.scale);
        let mut path = PathBuilder::new();
        path.move_to(left + radius, top);
        path.line_to(right - radius, top);
        path.quad_to(right, top, right, top + radius);
        path.line_to(right, bottom - radius);
        path.quad_to(right, bottom, right - radius, bottom);
        path.line_to(left + radius, bottom);
        path.quad_to(left, bottom, left, bottom - radius);
        path.line_to(left, top + radius);
        path.quad_to(left, top, left + radius, top);
        self.fill(path.finish(), &paint(colour));
    }

    pub fn disc(&mut self, (x, y): Spot, radius: f32, colour: Colour) {
        self.fill(PathBuilder::from_circle(x, y, radius), &paint(colour));
    }

    /// A disc that is lit from the top left.
    pub fn ball(&mut self, (x, y): Spot, radius: f32, [lit, dark]: [Colour; 2]) {
        let light = (x - radius * 0.35, y - radius * 0.4).into();
        let stops = vec![GradientStop::new(0.0, color(lit)), GradientStop::new(1.0, color(dark))];
        let (pad, plain) = (SpreadMode::Pad, Transform::identity());
        if let Some(shader) = RadialGradient::new(light, 0.0, light, radius * 1.35, stops, pad, plain) {
            self.fill(PathBuilder::from_circle(x, y, radius), &Paint { shader, ..Paint::default() });
        }
    }

    pub fn diamond(&mut self, (x, y): Spot, radius: f32, colour: Colour) {
        let square = Rect::from_xywh(x - radius, y - radius, radius * 2.0, radius * 2.0);
        let turn = Transform::from_rotate_at(45.0, x, y);
        self.fill(square.and_then(|square| PathBuilder::from_rect(square).transform(turn)), &paint(colour));
    }

    pub fn ring(&mut self, (x, y): Spot, radius: f32, width: f32, colour: Colour) {
        self.stroke(PathBuilder::from_circle(x, y, radius), width, colour);
    }

    pub fn line(&mut self, from: Spot, to: Spot, width: f32, colour: Colour) {
        let mut path = PathBuilder::new();
        path.move_to(from.0, from.1);
        path.line_to(to.0, to.1);
        self.stroke(path.finish(), width, colour);
    }

    /// One line, with the middle of its capitals at the height of the spot.
    pub fn text(&mut self, (x, y): Spot, text: &str, style: Style) {
        let font = style.font().as_scaled(style.size * self.scale);
        let mut pen = (x - style.width(text) * style.anchor) * self.scale;
        let baseline = ((y + style.size * 0.31) * self.scale).round();
        for letter in text.chars() {
            let mut glyph = font.scaled_glyph(letter);
            glyph.position = (pen, baseline).into();
            pen += font.h_advance(glyph.id);
            let Some(outline) = font.outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, cover| {
                self.blend(corner.x as i32 + x as i32, corner.y as i32 + y as i32, style.colour, cover);
            });
        }
    }

    /// Text that is broken into lines, and made smaller until `area` holds it all.
    pub fn paragraph(&mut self, area: Area, text: &str, mut style: Style) {
        let mut lines = wrap(text, style, area.width);
        while lines.len() as f32 * style.size * 1.1 > area.height {
            style.size *= 0.95;
            lines = wrap(text, style, area.width);
        }
        for (row, line) in lines.iter().enumerate() {
            let y = area.y + (row as f32 + 0.5) * style.size * 1.1;
            self.text((area.x, y), line, style.left().fitted(line, area.width));
        }
    }

    fn fill(&mut self, path: Option<Path>, paint: &Paint<'_>) {
        if let Some(path) = path {
            let zoom = Transform::from_scale(self.scale, self.scale);
            self.pixmap.fill_path(&path, paint, FillRule::Winding, zoom, None);
        }
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, colour: Colour) {
        let stroke = Stroke { width, line_cap: LineCap::Round, ..Stroke::default() };
        self.fill(path.and_then(|path| path.stroke(&stroke, self.scale)), &paint(colour));
    }

    fn blend(&mut self, x: i32, y: i32, colour: Colour, cover: f32) {
        let (width, height) = (self.pixmap.width() as i32, self.pixmap.height() as i32);
        if (0..width).contains(&x) && (0..height).contains(&y) {
            let [red, green, blue, alpha] = colour.to_be_bytes().map(f32::from);
            let share = cover.min(1.0) * alpha / 255.0;
            let pixel = &mut self.pixmap.data_mut()[(y * width + x) as usize * 4..];
            for (old, new) in pixel.iter_mut().zip([red, green, blue]) {
                *old = (f32::from(*old) * (1.0 - share) + new * share).round() as u8;
            }
        }
    }
}

/// A word that is too wide for a line is broken.
pub fn wrap(text: &str, style: Style, width: f32) -> Vec<String> {
    let mut lines = vec![String::new()];
    for mut word in text.split_whitespace() {
        while !word.is_empty() {
            let piece = style.start_of(word, width);
            match lines.last_mut() {
                Some(line) if line.is_empty() => *line = piece.into(),
                Some(line) if style.width(&format!("{line} {piece}")) <= width => line.extend([" ", piece]),
                _ => lines.push(piece.into()),
            }
            word = &word[piece.len()..];
        }
    }
    lines
}

fn color(colour: Colour) -> Color {
    let [red, green, blue, alpha] = colour.to_be_bytes();
    Color::from_rgba8(red, green, blue, alpha)
}

fn paint(colour: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(color(colour));
    paint
}
