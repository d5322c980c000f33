package export

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"regexp"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/engine/homework"
	"github.com/hangman/hangman/internal/print/raster"
)

//go:embed worker/worker.js
var worker string

// A shelved list is one of a site's several, in a file of its own.
type shelved struct {
	File string `json:"file"`
	// Name stands in its address, which so outlasts another export.
	Name  string `json:"name"`
	Title string `json:"title"`
	Lang  string `json:"lang"`
}

// Site returns the files of a static site that works offline. They are in the order in which they should replace
// an earlier site's, so that a visitor never gets a page whose lists are not there yet.
func (h Homework) Site() ([]File, error) {
	h = h.withDefaults()
	s := setting{Site: true}
	files := []File{{"icon-192.png", icon(192)}, {"icon-512.png", icon(512)}, {"manifest.webmanifest", h.webManifest()}}
	for i := 0; i < len(h.Lists) && len(h.Lists) > 1; i++ {
		list := h.Lists[i]
		data := fmt.Appendf(nil, "hangmanList(%q);\n", scramble(list))
		name := fmt.Sprintf("list-%.6x.js", sha256.Sum256(data))
		files = append(files, File{name, data})
		s.Shelf = append(s.Shelf, shelved{name, addressOf(list, s.Shelf), list.Title, list.Lang})
	}
	page, err := h.page(s)
	files = append(files, File{"index.html", page})
	return append(files, File{"worker.js", workerFor(files)}), err
}

// addressOf names a list by its language and its title, and by a number if one before it has those too.
func addressOf(list homework.Tables, before []shelved) string {
	plain := list.Lang + "/" + strings.ToLower(strings.Join(strings.Fields(list.Title), "-"))
	name := plain
	for n := 2; slices.ContainsFunc(before, func(other shelved) bool { return other.Name == name }); n++ {
		name = fmt.Sprint(plain, "-", n)
	}
	return name
}

// ZippedSite returns a site as one file, for a browser to download.
func (h Homework) ZippedSite() ([]byte, error) {
	files, err := h.Site()
	if err != nil {
		return nil, err
	}
	return pack(files)
}

// IsSitePage reports whether an index.html is one that [Homework.Site] made.
func IsSitePage(page []byte) bool {
	return bytes.Contains(page, []byte(`<meta name="generator" content="Hangman">`))
}

// IsListFile reports whether a name is one that [Homework.Site] gives to a list.
func IsListFile(name string) bool {
	matches, _ := regexp.MatchString(`^list-[0-9a-f]{12}\.js$`, name)
	return matches
}

// workerFor returns the service worker. It changes whenever a file does, which is how a browser learns of that.
func workerFor(files []File) []byte {
	var names []string
	sum := sha256.New()
	for _, file := range files {
		names = append(names, file.Name)
		sum.Write(file.Data)
	}
	site, _ := json.Marshal(map[string]any{"files": names, "version": fmt.Sprintf("%.8x", sum.Sum(nil))}) // plain values
	return fmt.Appendf(nil, "const SITE = %s;\n%s", site, worker)
}

func (h Homework) webManifest() []byte {
	type object = map[string]any
	var icons []object
	for _, size := range []string{"192", "512"} {
		icons = append(icons, object{"src": "icon-" + size + ".png", "sizes": size + "x" + size, "type": "image/png"})
	}
	data, _ := json.MarshalIndent(object{ // plain values
		"name": h.Title, "lang": h.Locale.Tag(), "start_url": "index.html", "scope": ".", "display": "standalone",
		"background_color": "#fbf7ef", "theme_color": "#5747c9", "icons": icons,
	}, "", "  ")
	return data
}

// icon draws the pages' own icon, which is 32 units wide, out to its corners. A phone rounds those itself.
func icon(size int) []byte {
	brand, gold := color.RGBA{0x57, 0x47, 0xc9, 0xff}, color.RGBA{0xff, 0xd4, 0x5e, 0xff}
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	draw.Draw(img, img.Bounds(), image.NewUniform(brand), image.Point{}, draw.Src)
	line := func(ink color.Color, x1, y1, x2, y2 float64) {
		capsule := raster.Capsule(raster.Point{X: x1, Y: y1}, raster.Point{X: x2, Y: y2}, 1.7)
		raster.Fill(img, ink, capsule.Moved(float64(size)/32, raster.Point{}))
	}
	line(color.White, 11, 7, 11, 20)
	line(color.White, 21, 7, 21, 20)
	line(color.White, 11, 13.5, 21, 13.5)
	line(gold, 8, 26, 24, 26)
	var file bytes.Buffer
	_ = png.Encode(&file, img) // into a buffer
	return file.Bytes()
}
