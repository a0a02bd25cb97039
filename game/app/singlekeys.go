package app

import (
	"strconv"

	"qplayground/game/app/shelf"
)

// The choice is kept on the visitor's own shelf, so that it holds in every embed too.
const singleKeysSetting = "single-keys"

// SingleKeys reports whether a character typed alone is a shortcut. Speech
// input and an unsteady hand set those off by accident.
func (v *View) SingleKeys() bool {
	if v.singleKeys != nil {
		return *v.singleKeys
	}
	return shelf.Own(v.host.Store).Setting(singleKeysSetting) != "false"
}

func (v *View) allowSingleKeys(allowed bool) {
	v.singleKeys = &allowed
	shelf.Own(v.host.Store).Remember(singleKeysSetting, strconv.FormatBool(allowed))
}
