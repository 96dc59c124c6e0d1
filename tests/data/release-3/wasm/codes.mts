import { startEngine, type EngineErrorEvent, type MessagePart } from 'baghchal-engine';

const partsOf = (event: EngineErrorEvent): MessagePart[] => [{ code: event.code, arguments: event.arguments }, ...event.context];
for (const type of ['error', 'refusal'] as const) startEngine().addEventListener(type, (event) => partsOf(event)[0].code.length);
startEngine().addEventListener('message', ({ data }) => data);
