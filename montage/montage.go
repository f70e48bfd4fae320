package montage

// Montage is a timeline as it is authored. The tags declare its settings.
type Montage struct {
	Length   float64           `key:"length" unit:"s" range:"0.01,600" default:"0.8" help:"How long it runs at rate 1. Whatever follows the last window is recovery."`
	Rate     float64           `key:"rate" unit:"×" range:"0.01,20" default:"1" help:"Playback speed. Raise it to quicken every notify and window alike."`
	Slot     string            `key:"slot" choices:"full_body,upper_body" default:"full_body" help:"A new montage replaces the one in its slot. The upper body plays beside a full-body montage."`
	Loop     bool              `key:"loop" help:"Start again at the end, until the ability that plays it ends."`
	Sweep    float32           `key:"sweep" unit:"°" range:"-720,720" default:"120" when:"slot=full_body" help:"How far the hero's blade sweeps, centred on the first notify. Negative is a backhand."`
	Notifies map[string]Notify `key:"notifies" help:"Moments that send an event to the ability."`
	Windows  map[string]Window `key:"windows" help:"Spans in which an ability can chain, hit or hold a tag."`
}

// The slots.
const (
	FullBody  = "full_body"
	UpperBody = "upper_body"
)

// Notify is a moment in a montage.
type Notify struct {
	Time  float64 `key:"time" unit:"s" range:"0,600" help:"When it fires, at rate 1. Earlier feels snappier; later, heavier."`
	Event string  `key:"event" help:"The gameplay event that it sends. Empty sends the notify's own name."`
	Cue   string  `key:"cue" ref:"cues" help:"A cue to show on the owner."`
	Noise float32 `key:"noise" unit:"m" range:"0,2000" help:"A noise that gives the owner away, and carries this far round corners."`
}

// Window is a span of a montage, from Start up to but not including End.
type Window struct {
	Start float64 `key:"start" unit:"s" range:"0,600" help:"When it opens, at rate 1. An earlier chain window allows a faster combo."`
	End   float64 `key:"end" unit:"s" range:"0,600" default:"0.2" help:"When it closes, at rate 1. A later end forgives slow presses."`
	Tag   string  `key:"tag" format:"tag" grants:"true" help:"A tag that the owner holds while it is open."`
	Event string  `key:"event" help:"A gameplay event that it sends on opening."`
	Cue   string  `key:"cue" ref:"cues" help:"A cue to show on the owner on opening."`
	Noise float32 `key:"noise" unit:"m" range:"0,2000" help:"A noise on opening that gives the owner away, and carries this far round corners."`
}
