export { findPlanTerms } from './find-plan-terms';
