package export

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"time"

	"github.com/hangman/hangman/internal/engine/homework"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/text/usertext"
)

// archiveDate is every entry's, so that the same homework gives the same file.
var archiveDate = time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)

// maxManifestTitle is the most characters that the standard allows.
const maxManifestTitle = 200

// manifest is that of one page, which SCORM calls a sharable content object.
const manifest = `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="hangman-%[1]d" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="homework">
    <organization identifier="homework">
      <title>%[2]s</title>
      <item identifier="words" identifierref="page">
        <title>%[2]s</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`

// SCORM returns a SCORM 1.2 package. The homework must have one list.
func (h Homework) SCORM() ([]byte, error) {
	h = h.withDefaults()
	list := h.Lists[0]
	if list.Size > homework.MaxReported { // a platform keeps only 4,096 characters of a pupil's progress
		return nil, refusal.Invalid("export.long_for_scorm", "n", list.Size, "most", homework.MaxReported)
	}
	page, err := h.page(setting{SCORM: true})
	if err != nil {
		return nil, err
	}
	var title bytes.Buffer
	if err := xml.EscapeText(&title, []byte(usertext.Shorten(h.Title, maxManifestTitle-1))); err != nil {
		return nil, err
	}
	return pack([]File{{"imsmanifest.xml", fmt.Appendf(nil, manifest, list.Tag, &title)}, {"index.html", page}})
}
