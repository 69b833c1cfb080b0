// The smallest bot.
fn main() {
    let mut hole = 0;
    for line in std::io::stdin().lines().map(Result::unwrap) {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["ugi"] => println!("ugiok"),
            ["isready"] => println!("readyok"),
            ["position", _, board, mover, ..] => {
                let row = board.split('/').nth(if mover == "s" { 0 } else { 2 }).unwrap();
                hole = 1 + row.split(',').position(|cell| cell != "0" && cell != "x").unwrap();
            }
            ["go", ..] => println!("bestmove {hole}"),
            ["quit"] => break,
            _ => {}
        }
    }
}
