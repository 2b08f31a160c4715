fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rustdoc_json = std::env::args().nth(1).ok_or("usage: list-api RUSTDOC_JSON")?;
    let api = public_api::Builder::from_rustdoc_json(rustdoc_json).omit_blanket_impls(true).build()?;
    // These automatic traits would only bury the rest.
    let is_noise = |line: &String| ["Freeze", "Unpin", "UnwindSafe"].iter().any(|name| line.contains(name));
    api.items().map(ToString::to_string).filter(|line| !is_noise(line)).for_each(|line| println!("{line}"));
    Ok(())
}
