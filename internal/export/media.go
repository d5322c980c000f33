package export

import (
	"encoding/base64"

	"github.com/hangman/hangman/internal/engine/homework"
	"github.com/hangman/hangman/internal/media"
)

// Embed puts a list's uploaded pictures and sounds into its tables, in the place of their addresses.
func Embed(list homework.Tables, find func(address string) (media.File, error)) error {
	for i := range list.Words {
		for _, address := range []*string{&list.Words[i].Picture, &list.Words[i].Sound} {
			if !media.IsPicture(*address) && !media.IsSound(*address) {
				continue
			}
			file, err := find(*address)
			if err != nil {
				return err
			}
			*address = "data:" + file.Type + ";base64," + base64.StdEncoding.EncodeToString(file.Data)
		}
	}
	return nil
}
