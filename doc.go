// Package hangman holds the rules of one word of hangman.
//
// A [Game] is a value: [Game.MakeMove] returns a new game and leaves the old
// one as it was. Players get its [Tally], which never holds a hidden letter.
//
// By default a game takes the letters a to z and nothing else. Give it an
// [Alphabet] to play any language the way that its readers expect.
package hangman
