import type { RubricPack } from '#core/model/pack.schema'
import { wholePack, type WholePack } from '#core/model/whole-pack'
import { SHIPPED } from '#rubrics/shipped'

export const whole = (pack: RubricPack): WholePack => wholePack({ shipped: SHIPPED }, pack)
