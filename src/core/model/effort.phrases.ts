import { definePhrases } from '#core/lib/text/message'

export const effortPhrases = definePhrases('reasoningEffort', {
  level: {
    en: '{level, select, none {None} minimal {Minimal} low {Low} medium {Medium} high {High} xhigh {Very high} max {Maximum} other {The model’s own}}',
    es: '{level, select, none {Ninguno} minimal {Mínimo} low {Bajo} medium {Medio} high {Alto} xhigh {Muy alto} max {Máximo} other {El propio del modelo}}',
  },
})
