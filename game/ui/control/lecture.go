package control

// LectureZoom is how much larger controls are in the lecture view, on a screen of some size.
func LectureZoom(width, height float64) float64 { return max(1, min(width/896, height/504)) }
