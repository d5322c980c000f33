// Package media takes in the pictures and sounds of a list's words, and names each by its contents.
package media

import (
	"context"
	"crypto/sha256"
	"fmt"
	"path"
	"strings"

	"github.com/gabriel-vasile/mimetype"

	"github.com/hangman/hangman/internal/message"
)

// Limits of an upload.
const (
	// MaxUpload is the most bytes in a picture as it is sent.
	MaxUpload = 10 << 20
	// MaxFile is the most bytes in a sound, and in a picture once it is scaled.
	MaxFile = 500_000
)

// Prefix begins every file's address.
const Prefix = "/media/"

const (
	pictureType = "image/jpeg"
	digestBytes = 16
)

// extensions has the types of file that are kept.
var extensions = map[string]string{
	pictureType: ".jpg", "audio/mpeg": ".mp3", "audio/mp4": ".m4a", "audio/aac": ".aac",
	"audio/wav": ".wav", "audio/ogg": ".ogg", "audio/webm": ".webm", "audio/flac": ".flac",
}

// soundTypes has the type of a sound by what its first bytes say. Recorders use the containers of video too.
var soundTypes = map[string]string{
	"audio/mpeg": "audio/mpeg", "audio/aac": "audio/aac", "audio/wav": "audio/wav", "audio/flac": "audio/flac",
	"audio/ogg": "audio/ogg", "video/webm": "audio/webm",
	"audio/mp4": "audio/mp4", "audio/x-m4a": "audio/mp4", "video/mp4": "audio/mp4", "video/3gpp": "audio/mp4",
}

// A File is a picture or a sound. Its JSON is a stored format.
type File struct {
	Type string `json:"type"`
	Data []byte `json:"data"`
}

// Read returns an upload as it is kept. A picture is scaled and encoded anew, which drops its metadata.
func Read(ctx context.Context, upload []byte) (File, error) {
	found := mimetype.Detect(upload).String()
	switch found {
	case "image/png", "image/vnd.mozilla.apng", "image/jpeg", "image/gif", "image/webp":
		return readPicture(ctx, upload)
	}
	if soundTypes[found] == "" {
		return File{}, message.Error("media.unknown")
	}
	if len(upload) > MaxFile {
		return File{}, message.Error("media.long_sound", "most", MaxFile/1000)
	}
	return File{Type: soundTypes[found], Data: upload}, nil
}

// Address returns the path at which a file is served. It is the same on every server, and says nothing of the word.
func (f File) Address() string {
	digest := sha256.Sum256(f.Data)
	return fmt.Sprintf("%s%x%s", Prefix, digest[:digestBytes], extensions[f.Type])
}

// IsValid reports whether a file that comes from outside the program is one that [Read] could have returned.
func (f File) IsValid() bool {
	if len(f.Data) > MaxFile {
		return false
	}
	if f.Type == pictureType {
		return isKeptPicture(f.Data)
	}
	return f.Type != "" && soundTypes[mimetype.Detect(f.Data).String()] == f.Type
}

// IsPicture reports whether a text has the form of a picture's address.
func IsPicture(address string) bool { return typeAt(address) == pictureType }

// IsSound reports whether a text has the form of a sound's address.
func IsSound(address string) bool { return strings.HasPrefix(typeAt(address), "audio/") }

// typeAt returns the type of file that an address names, or "" for what is no address.
func typeAt(address string) string {
	name, hasPrefix := strings.CutPrefix(address, Prefix)
	extension := path.Ext(name)
	digest := strings.TrimSuffix(name, extension)
	if !hasPrefix || len(digest) != 2*digestBytes || strings.Trim(digest, "0123456789abcdef") != "" {
		return ""
	}
	for fileType, own := range extensions {
		if own == extension {
			return fileType
		}
	}
	return ""
}
