import { inject, provide, type InjectionKey } from 'vue'

/** State that a component makes with the first function, and those within it get with the second. */
export function defineContext<Args extends unknown[], State>(create: (...args: Args) => State) {
  const key: InjectionKey<State> = Symbol(create.name)
  function provideState(...args: Args): State {
    const state = create(...args)
    provide(key, state)
    return state
  }
  return [provideState, () => inject(key) as State] as const
}
