version: "@VERSION@"
description: The rules of Go, Gomoku with Renju, and Dots and Boxes
license: MIT OR Apache-2.0
dependencies:
  idf: ">=5.0"
