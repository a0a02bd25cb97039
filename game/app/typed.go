package app

// Enter runs the command of a field. It returns the reason for a refusal, which
// belongs beside the field, or "". An offer stays, since the click that ended the typing may be for it.
func (a *App) Enter(name string, args Args) (refusal string) {
	if a.Notice.Offer == "" {
		a.Notice = Notice{}
	}
	if err := a.Try(name, args); err != nil {
		return sentence(err.Error())
	}
	return ""
}
