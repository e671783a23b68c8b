import { wholePack } from '#core/model/whole-pack'
import { SHIPPED } from '#rubrics/shipped'

export const whole = (pack) => wholePack({ shipped: SHIPPED }, pack)
export const RO_WHOLE = whole(SHIPPED.pack)
export const DEFAULT_PACK = SHIPPED.pack
