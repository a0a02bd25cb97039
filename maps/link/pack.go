package link

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"strings"
	"unicode"

	"qplayground/maps/param"
)

// The value of doc= is the version, then URL-safe base64 without padding, then
// the closing letter. The base64 holds a header and the deflated text. The
// header is the deflated length in three bytes and the text's CRC-32 in four,
// both with the high byte first.
const (
	version    = '1'
	headerSize = 7
	// closing keeps a link from ending in "-" or "_", which mail programs leave out of it.
	closing = "Q"
)

// Why a document in a link cannot be opened.
var (
	ErrIncomplete = errors.New("this link is incomplete (cut off); copy all of it, or ask for the document as a file")
	ErrDamaged    = errors.New("this link is damaged: some of its characters have changed; copy it again, or ask for the document as a file")
)

// Encode writes a TOML document of at most [param.MaxBytes] as "#doc=…".
// Comments are left out, since they are the author's notes and a link is for others.
func Encode(text string) string {
	text = param.WithoutComments(text)
	level := flate.BestCompression
	if len(text) > 32<<10 {
		level = 4 // the best takes seconds on a large maze
	}
	packed := bytes.NewBuffer(make([]byte, headerSize))
	// The level is valid and a buffer takes any write, so none of these can fail.
	deflater, _ := flate.NewWriter(packed, level)
	_, _ = io.WriteString(deflater, text)
	_ = deflater.Close()

	data := packed.Bytes()
	size := len(data) - headerSize
	data[0], data[1], data[2] = byte(size>>16), byte(size>>8), byte(size)
	binary.BigEndian.PutUint32(data[3:], crc32.ChecksumIEEE([]byte(text)))
	return "#doc=" + string(version) + base64.RawURLEncoding.EncodeToString(data) + closing
}

// unpack is the reverse of [Encode], for the value of doc=.
func unpack(value string) (string, error) {
	// A shortened link is often shown with an ellipsis, which is no damage.
	value = strings.TrimRight(strings.Map(withoutPadding, value), "…"+sentenceEnd)
	switch {
	case value == "":
		return "", ErrIncomplete
	case value[0] > version && value[0] <= '9':
		return "", errors.New("this link comes from a newer version of Q Playground; open it in a newer one")
	case value[0] != version:
		return "", ErrDamaged
	}
	body, rest := splitAtForeign(value[1:])
	const sizeLength = 4
	if len(body) < sizeLength {
		return "", ErrIncomplete
	}
	start, _ := base64.RawURLEncoding.DecodeString(body[:sizeLength])
	length := base64.RawURLEncoding.EncodedLen(headerSize + (int(start[0])<<16 | int(start[1])<<8 | int(start[2])))
	if len(body) < length {
		if len(body)+len(rest) > length {
			return "", ErrDamaged
		}
		return "", ErrIncomplete
	}
	// The checksum vouches for the text, so whatever was pasted after it does no harm.
	data, err := base64.RawURLEncoding.DecodeString(body[:length])
	if err != nil {
		return "", ErrDamaged
	}
	return inflate(data[headerSize:], binary.BigEndian.Uint32(data[3:]))
}

// inflate measures the text before keeping any, so a huge one costs no memory.
func inflate(deflated []byte, checksum uint32) (string, error) {
	digest := crc32.NewIEEE()
	size, err := io.Copy(digest, io.LimitReader(flate.NewReader(bytes.NewReader(deflated)), param.MaxBytes+1))
	switch {
	case size > param.MaxBytes:
		return "", fmt.Errorf("this link holds too much: %w", param.ErrTooBig)
	case err != nil || digest.Sum32() != checksum:
		return "", ErrDamaged
	case size == 0:
		return "", errors.New("the document in this link is empty")
	}
	var text strings.Builder
	text.Grow(int(size))
	_, err = io.Copy(&text, flate.NewReader(bytes.NewReader(deflated)))
	return text.String(), err
}

// withoutPadding drops what wrapping, quoting and Markdown escapes put into a long word.
func withoutPadding(r rune) rune {
	if unicode.IsSpace(r) || strings.ContainsRune(">=\\\u00ad\u200b\u2060", r) {
		return -1
	}
	return r
}

// splitAtForeign splits at the first character that is not of URL-safe base64.
func splitAtForeign(text string) (body, rest string) {
	if at := strings.IndexFunc(text, func(r rune) bool { return !isWordCharacter(r) }); at >= 0 {
		return text[:at], text[at:]
	}
	return text, ""
}

func isWordCharacter(r rune) bool {
	return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r >= '0' && r <= '9' || r == '-' || r == '_'
}
