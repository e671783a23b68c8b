<script setup lang="ts">
import { useElementVisibility, useResizeObserver } from '@vueuse/core'
import uPlot from 'uplot'
import 'uplot/dist/uPlot.min.css'
import { computed, onBeforeUnmount, onMounted, ref, useTemplateRef, watch } from 'vue'
import { relativeDay } from '#core/domains/ro/log/baseline'
import { quantileOf } from '#core/domains/ro/log/read/sampling'
import { caseWords } from '#core/domains/ro/log/log.phrases'
import { DAY } from '#core/domains/ro/log/read/times'
import type { Trends } from '#core/domains/ro/log/trends'
import type { LogPeriods } from '#core/model/log-settings.schema'
import { isDark } from '#app/shell/appearance'
import { language, t } from '#app/ui/language'
import { drawBands, drawMarks, STROKES, ticksOf, type Marks } from './chart-marks'
import { dragPeriods } from './drag'
import { logs as phrases } from './logs.phrases'
import { moment } from './moment'
import { useLog } from './use-log'

const props = defineProps<{
  /** Its accessible name. */
  label: string
  trends: Trends
  periods: LogPeriods
  /** Key the chart by their number: it is made anew if that changes. */
  lines: { name: string; values: Float64Array }[]
  findings: number[]
  /** The first and the last time that it shows. */
  span: [number, number]
  limit?: Marks['limit']
  format: (value: number, isTick?: boolean) => string
}>()
const emit = defineEmits<{ periods: [periods: LogPeriods] }>()

const HEIGHT = 138
/** In days. */
const TICKS = [1 / 24, 1 / 8, 1 / 4, 1 / 2, 1, 2, 7, 14, 28, 61, 91, 182, 365, 730]

const frame = useTemplateRef('frame')
const probe = useTemplateRef('probe')
const pointer = ref<{ point: number; left: number }>()
const { isDragging } = useLog()
const isInView = useElementVisibility(frame, { initialValue: true })
let plot: uPlot | undefined

/** Without a graphics card, a long line thicker than a pixel is too slow to follow a drag. */
const weightOf = (line: number) =>
  line % 2 || (isDragging.value && props.trends.times.length > 200) ? 1 : 2

// A canvas cannot read the page's colours by name.
const colours = new Map<string, string>()
function colour(token: string) {
  if (!colours.has(token) && probe.value) {
    probe.value.style.color = `var(--${token})`
    colours.set(token, getComputedStyle(probe.value).color)
  }
  return colours.get(token) ?? ''
}

const days = computed(() => props.trends.times.map((time) => time / DAY))
const dataOf = (): uPlot.AlignedData => [
  days.value,
  ...props.lines.map(({ values }) =>
    [...values].map((value) => (Number.isFinite(value) ? value : null)),
  ),
]
const marksOf = (): Marks => ({
  ...props,
  labels: { baseline: t(phrases.baseline), dayZero: t(phrases.dayZero) },
  colour,
})

/** A start-up's wild reading must not flatten all the rest. */
function heightRange(): uPlot.Range.MinMax {
  const { lines, trends, span, limit } = props
  const first = trends.times.findIndex((time) => time >= span[0])
  const last = trends.times.findLastIndex((time) => time <= span[1])
  const shown = lines.map(({ values }) => values.subarray(first, last + 1))
  const ends = shown.flatMap((values) =>
    (values.length > 200 ? [0.01, 0.99] : [0, 1]).map((it) => quantileOf(values, it)),
  )
  const all = [...ends.filter(Number.isFinite), ...(limit ? [0, limit * 1.3] : [])]
  const [low, high] = all.length ? [Math.min(...all), Math.max(...all)] : [0, 1]
  const margin = (high - low) * 0.15 || Math.abs(high) * 0.05 || 1
  return [low - margin, high + margin]
}

function widthRange(): uPlot.Range.MinMax {
  const [from, to] = props.span
  const margin = Math.max((to - from) * 0.012, props.trends.period * 0.6)
  return [(from - margin) / DAY, (to + margin) / DAY]
}

onMounted(() => {
  if (!frame.value) return
  const axis = {
    stroke: () => colour('muted'),
    font: `11px ${getComputedStyle(frame.value).fontFamily}`,
    grid: { stroke: () => colour('line'), width: 1 },
    ticks: { show: false },
  }
  plot = new uPlot(
    {
      width: frame.value.clientWidth,
      height: HEIGHT,
      padding: [15, 12, 0, 0],
      legend: { show: false },
      cursor: { y: false, drag: { x: false, y: false }, points: { show: false } },
      scales: { x: { time: false, range: widthRange }, y: { range: heightRange } },
      axes: [
        {
          ...axis,
          size: 22,
          space: 120,
          incrs: () => TICKS.filter((tick) => tick >= 1 || props.trends.grain === 'time'),
          splits: (_, _axis, from, to, step) => ticksOf(from, to, step),
          values: (_, ticks, _axis, _space, step) =>
            ticks.map((day) =>
              moment(Math.round(day * 1440) * 60_000, props.trends.grain, step < 1),
            ),
        },
        {
          ...axis,
          size: 58,
          space: 24,
          values: (_, ticks) => ticks.map((it) => props.format(it, true)),
        },
      ],
      series: [
        {},
        ...props.lines.map((_, at) => {
          const { token = 'text', dash = [] } = STROKES[at] ?? {}
          const stroke = () => colour(token)
          return {
            stroke,
            dash,
            width: weightOf(at),
            points: { size: 4, space: 8, fill: stroke },
          }
        }),
      ],
      hooks: {
        drawClear: [(chart) => drawBands(chart, marksOf())],
        draw: [(chart) => drawMarks(chart, marksOf())],
        setCursor: [
          ({ cursor: { idx, left = -1 } }) =>
            (pointer.value =
              typeof idx === 'number' && left >= 0 ? { point: idx, left } : undefined),
        ],
      },
    },
    dataOf(),
    frame.value,
  )
  dragPeriods(
    plot,
    () => ({ ...props.periods, period: props.trends.period }),
    (it) => emit('periods', it),
    (is) => (isDragging.value = is),
  )
})
onBeforeUnmount(() => plot?.destroy())
useResizeObserver(frame, () =>
  plot?.setSize({ width: frame.value?.clientWidth ?? 0, height: HEIGHT }),
)
watch(
  [language, isDark],
  () => {
    colours.clear()
    plot?.redraw(false, true)
  },
  { flush: 'post' },
)
watch(
  () => [props.lines, props.periods, props.span, props.findings, isDragging.value, isInView.value],
  () => {
    if (isDragging.value && !isInView.value) return
    plot?.series.slice(1).forEach((series, at) => (series.width = weightOf(at)))
    plot?.setData(dataOf())
  },
  { flush: 'post' },
)

const pointed = computed(() => {
  if (!pointer.value || isDragging.value) return undefined
  const { point, left } = pointer.value
  const { trends, periods, lines, format } = props
  const time = trends.times[point] ?? NaN
  const day = relativeDay(time, periods)
  return {
    side:
      left > (frame.value?.clientWidth ?? 0) / 2
        ? { right: `calc(100% - ${left + 46}px)` }
        : { left: `${left + 70}px` },
    title: `${moment(time, trends.grain)} · ${t(caseWords.day, { day: String(day) })}`,
    texts: [
      ...lines.flatMap(({ name, values }) =>
        Number.isFinite(values[point]) ? `${name}: ${format(values[point] ?? NaN)}` : [],
      ),
      ...trends.remarks
        .flatMap((remark) => (relativeDay(remark.time, periods) === day ? `◆ ${remark.text}` : []))
        .slice(0, 3),
    ],
  }
})
</script>

<template>
  <div class="chart" role="img" :aria-label="label">
    <div ref="frame" class="frame" />
    <span ref="probe" />
    <div v-if="pointed" class="card slim floating small tip" :style="pointed.side">
      <strong>{{ pointed.title }}</strong>
      <p v-for="text in pointed.texts" :key="text">{{ text }}</p>
    </div>
  </div>
</template>

<style scoped>
.chart {
  position: relative;
}
.frame {
  overflow: hidden;
  touch-action: pan-y;
  user-select: none;
}
.tip {
  position: absolute;
  z-index: 1;
  top: 0;
  max-width: 340px;
  pointer-events: none;
}
</style>
