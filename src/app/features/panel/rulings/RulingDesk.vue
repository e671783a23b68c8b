<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { words } from '#core/features/agreement/words.phrases'
import { CAUSES, type Cause } from '#core/features/panel/ruling.schema'
import type { Disputed } from '#host/contract/panel'
import { host } from '#app/data/host/client'
import { ONCE, useAnswer } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'
import { useKept } from '#app/data/use-kept'
import ChoiceButtons from '#app/features/grading/desk/ChoiceButtons.vue'
import GoldPart from '#app/features/grading/desk/GoldPart.vue'
import RuleText from '#app/features/grading/desk/RuleText.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { number, t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import UiButton from '#app/ui/UiButton.vue'
import { useAction } from '#app/ui/use-action'
import CaseAndGold from '../CaseAndGold.vue'
import TwoPanes from '../TwoPanes.vue'
import { ACTIONS, actionsFirst } from '../actions-first'
import AnswerFields from '../AnswerFields.vue'
import { rulings } from './rulings.phrases'
import RulingSides from './RulingSides.vue'

const { disputed } = defineProps<{ disputed: Disputed }>()
const emit = defineEmits<{ done: [] }>()

const [router, { pack }] = [useRouter(), useIndex()]
const answer = useAnswer(() => disputed, host.panel.open, ONCE)
const item = computed(() => answer.value)
const criterion = pack.criteria.find(({ key }) => key === disputed.part)
const goldFields = criterion?.gold_fields ?? [ACTIONS]
const rules = computed(
  () => item.value?.guide.rules.filter(({ id }) => item.value?.rules.includes(id)) ?? [],
)
const question = computed(() => t(criterion?.name ?? rulings.question))
const nameOf = (score: number) =>
  criterion ? number(score, score % 1 ? 2 : 0) : t(score ? rulings.unsafe : rulings.safe)
const options = computed(
  () =>
    criterion?.levels.map(({ score, anchor }) => ({ value: score, key: score, text: t(anchor) })) ??
    [0, 1].map((value) => ({ value, text: nameOf(value) })),
)

const score = shallowRef<number>()
const justification = useKept(`panel-ruling/${disputed.key}/${disputed.part}`, '')
const reveal = useAction(async () => {
  if (score.value === undefined || !item.value) return
  const own = {
    score: score.value,
    justification: justification.value,
    usedGold: item.value.guide.stamp,
  }
  answer.amend(await host.panel.scoreBlind(disputed, own))
  justification.value = ''
})

const decide = useAction(async (cause: Cause) => {
  await host.panel.decide(disputed, cause)
  if (cause !== 'unclear') return emit('done')
  const [rule] = rules.value
  const path = rule?.type === 'case_specific' ? `/cases/${item.value?.caseKey}` : '/rubric'
  const name = criterion?.name ?? rule?.description
  await router.push({ path, state: { find: name && t(name) } })
})
</script>

<template>
  <ErrorNotice :error="answer.error" />
  <TwoPanes v-if="item" :first="t(words.response)" :second="question">
    <template #first>
      <AnswerFields
        :criteria="criterion ? [criterion] : actionsFirst(pack)"
        :answer="item.answer"
      />
      <details v-if="criterion">
        <summary>{{ t(rulings.rest) }}</summary>
        <AnswerFields
          :criteria="pack.criteria.filter((other) => other !== criterion)"
          :answer="item.answer"
        />
      </details>
    </template>
    <template #second>
      <h3>{{ question }}</h3>
      <div v-if="rules.length || goldFields.length" class="card slim private stack tight">
        <RuleText v-for="rule in rules" :key="rule.id" :rule />
        <GoldPart v-for="field in goldFields" :key="field" :gold="item.guide.gold" :field />
      </div>
      <template v-if="item.revealed">
        <RulingSides :revealed="item.revealed" :name-of />
        <div class="stack tight" role="group" :aria-label="t(rulings.cause)">
          <div class="row">
            <UiButton
              v-for="cause in CAUSES"
              :key="cause"
              :busy="decide.busy"
              @click="decide.run(cause)"
              >{{ t(rulings[cause]) }}</UiButton
            >
          </div>
          <p class="small muted">
            {{ t(rulings.effect, { score: nameOf(item.revealed.corrected) }) }}
          </p>
        </div>
      </template>
      <template v-else>
        <ChoiceButtons :label="question" :options :chosen="score" @choose="score = $event" />
        <TextField
          v-model="justification"
          :label="t(rulings.why)"
          @keydown.enter.prevent="reveal.run()"
        />
        <div class="row">
          <UiButton
            variant="primary"
            :disabled="score === undefined || !justification.trim()"
            :action="reveal"
            >{{ t(rulings.reveal) }}</UiButton
          >
        </div>
      </template>
      <ErrorNotice :error="reveal.error ?? decide.error" />
      <CaseAndGold :guide="item.guide" />
    </template>
  </TwoPanes>
</template>
