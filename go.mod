module github.com/playfield/playfield

go 1.26.0
